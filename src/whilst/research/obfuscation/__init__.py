"""Kacmarcik & Gamon 2006, "Obfuscating Document Stylometry to Preserve Author Anonymity"."""
