"""Builds small files in each format, without the libraries that read them."""

import io
import struct
import zipfile
import zlib
from email.message import EmailMessage

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:mc" xmlns:m="urn:m"'


def package(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def run(text, properties=""):
    return f'<w:r w:rsidR="00AB12CD"><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def docx(body, extra=None, **parts):
    parts["document"] = f"<w:body>{body}</w:body>"
    files = {f"word/{name}.xml": f"<w:root {WORD}>{content}</w:root>" for name, content in parts.items()}
    return package(files | (extra or {}))


def odt(body, styles="", **extra):
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "text", "style", "table", "draw", "dc", "fo"))
    content = f"<office:c {names}>{styles}<office:body><office:text>{body}</office:text></office:body></office:c>"
    return package({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **extra})


def epub(chapters, extra=None):
    items = "".join(f'<item id="{name}" href="{name}.xhtml"/>' for name in sorted(chapters))
    spine = "".join(f'<itemref idref="{name}"/>' for name in chapters)
    index = f"<package><metadata><creator>Ann Lee</creator></metadata><manifest>{items}</manifest>{spine}</package>"
    files = {
        f"b/{name}.xhtml": f"<html><head><title/></head><body>{text}</body></html>" for name, text in chapters.items()
    }
    container = '<container><rootfile full-path="b/book.opf"/></container>'
    return package({"META-INF/container.xml": container, "b/book.opf": index, **files, **(extra or {})})


def pdf(pages, trailer="", padding=0):
    """Each page is a list of (x, y, text), with y from the foot, and perhaps operators to put first."""
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    objects.append(b"<</Author(Ann Lee)>>")
    for lines in pages:
        drawn = "".join(
            f"q {' '.join(first)} BT /F 10 Tf {x} {y} Td ({text}) Tj ET Q\n" for x, y, text, *first in lines
        )
        stream = zlib.compress(drawn.encode("latin-1") + b" " * padding)
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream))
        page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
        objects.append(page % len(objects))
    kids = " ".join(f"{number} 0 R" for number in range(6, len(objects) + 1, 2))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode()
    data, table = b"%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    ending = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R/Info 4 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + (table + ending).encode()


def mail(body, sender="Ann Lee <ann@work.example>", day=1, subtype="plain", **headers):
    message = EmailMessage()
    message["From"] = sender
    message["Date"] = f"{day} Mar 2021 10:00:00 +0000"
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(body, subtype=subtype)
    return message


def mbox(*messages):
    return b"".join(b"From x Mon Mar  1 10:00:00 2021\n" + message.as_bytes() + b"\n" for message in messages)


def msg(properties):
    """An Outlook message: a compound file of 512-byte sectors, with a stream for each string property."""
    end, free, size = 0xFFFFFFFE, 0xFFFFFFFF, 64
    streams = {f"__substg1.0_{key:04X}001F": text.encode("utf-16-le") for key, text in properties.items()}
    entries = [struct.pack("<HHIII", 0x1F, key, 6, 0, 0) for key in properties]
    streams["__properties_version1.0"] = bytes(32) + b"".join(entries)

    def entry(name, kind, right, child, start, length):
        encoded = name.encode("utf-16-le") + b"\0\0"
        return struct.pack("<64sHBBIII36xIQ", encoded, len(encoded), kind, 1, free, right, child, start, length)

    def chain(start, count):
        return [*range(start + 1, start + count), end]

    small, small_table, directory = b"", [], b""
    for number, (name, content) in enumerate(streams.items(), 1):
        count = -(-len(content) // size)
        directory += entry(name, 2, number + 1 if number < len(streams) else free, free, len(small_table), len(content))
        small_table += chain(len(small_table), count)
        small += content.ljust(count * size, b"\0")
    directory = entry("Root Entry", 5, free, 1, 4, len(small)) + directory
    table = [0xFFFFFFFD, end, *chain(2, 2), *chain(4, 8)]
    header = struct.pack(
        "<8s16x5H10x8I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, 1, 2, 0, 4096, 1, 1, end, 0
    )
    tables = b"".join(struct.pack(f"<{len(own)}I", *own).ljust(512, b"\xff") for own in (table, small_table))
    return (header + bytes(4)).ljust(512, b"\xff") + tables + directory.ljust(1024, b"\0") + small.ljust(4096, b"\0")
