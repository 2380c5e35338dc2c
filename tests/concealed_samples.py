"""Files with words that a reader can't see, and files that only look as if they might have."""

PICTURE = "q {} cm /Picture Do Q "
WHOLE_PAGE = PICTURE.format("612 0 0 792 0 0")


def words(text, x=72, y=600, first="", size=10):
    return f"q {first} BT /F {size} Tf {x} {y} Td ({text}) Tj ET Q "


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>>stream\n{content}\nendstream"


def painted(content, page="", catalog="", extra="null", form=""):
    """A one-page PDF. `extra` is object 8, and `form` is what `/Form Do` draws."""
    states = "/Clear<</ca 0>>/Half<</ca 0.3>>/Marker<</BM/Multiply>>"
    resources = f"/Font<</F 4 0 R>>/ExtGState<<{states}>>/XObject<</Picture 6 0 R/Form 9 0 R>>/Properties<</Off 7 0 R>>"
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[7 0 R]/D<</OFF[7 0 R]>>>>{catalog}>>",
        "<</Type/Pages/Count 1/Kids[3 0 R]>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<<{resources}>>/Contents 5 0 R{page}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        stream(content),
        stream("0", "/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8"),
        "<</Type/OCG/Name(Layer)>>",
        extra,
        stream(form, "/Subtype/Form/BBox[0 0 612 792]"),
    ]
    data, table = "%PDF-1.7\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{data}{table}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF\n".encode()


_SPACES = {
    **{name: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0" for name in ("office", "text", "style", "table")},
    "draw": "urn:oasis:names:tc:opendocument:xmlns:drawing:1.0",
    "fo": "urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0",
    "svg": "urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0",
}
_SPANS = {
    "white": 'fo:color="#ffffff"',
    "near": 'fo:color="#fafafa"',
    "bar": 'fo:color="#000000" fo:background-color="#000000"',
    "navy": 'fo:color="#000080" fo:background-color="#000080"',
    "tiny": 'fo:font-size="2pt"',
    "none": 'text:display="none"',
    "reversed": 'fo:color="#ffffff" fo:background-color="#000000"',
    "marked": 'fo:background-color="#ffff00"',
    "grey": 'fo:color="#808080"',
    "struck": 'style:text-line-through-style="solid"',
}


def _span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def _cell(style, text):
    return f'<table:table-cell table:style-name="{style}"><text:p>{_span("white", text)}</text:p></table:table-cell>'


FOR_LIBREOFFICE = f"""<?xml version="1.0" encoding="UTF-8"?>
<office:document {" ".join(f'xmlns:{name}="{space}"' for name, space in _SPACES.items())}
 office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles><style:style style:name="Ghost" style:family="paragraph"><style:text-properties fo:color="#ffffff"/>
</style:style></office:styles><office:automatic-styles>
{"".join(f'<style:style style:name="{name}" style:family="text"><style:text-properties {look}/></style:style>'
         for name, look in _SPANS.items())}
<style:style style:name="dark" style:family="table-cell"><style:table-cell-properties fo:background-color="#1f3864"/>
</style:style><style:style style:name="plain" style:family="table-cell"/>
<style:style style:name="band" style:family="paragraph"><style:paragraph-properties fo:background-color="#222222"/>
<style:text-properties fo:color="#ffffff"/></style:style>
<style:style style:name="auto" style:family="paragraph"><style:paragraph-properties fo:background-color="#000000"/>
</style:style>
<style:style style:name="box" style:family="graphic"><style:graphic-properties fo:background-color="#800000"
 draw:fill="solid" draw:fill-color="#800000"/></style:style>
<style:style style:name="cover" style:family="graphic"><style:graphic-properties draw:fill="solid"
 draw:fill-color="#000000" style:wrap="run-through" style:run-through="foreground" style:vertical-pos="from-top"
 style:vertical-rel="paragraph" style:horizontal-pos="from-left" style:horizontal-rel="paragraph"/></style:style>
</office:automatic-styles><office:body><office:text>
<text:p>Shown1 stands first, {_span("white", "Secret1")} and {_span("near", "Secret2")} so on.</text:p>
<text:p>My source is {_span("bar", "Secret3")} in accounts, with {_span("navy", "Secret4")} too.</text:p>
<text:p>More {_span("tiny", "Secret5")} words {_span("none", "Secret6")} follow.</text:p>
<text:p><draw:rect draw:style-name="cover" text:anchor-type="paragraph" svg:x="0cm" svg:y="0cm" svg:width="3cm"
 svg:height="0.5cm"/>Secret0</text:p>
<text:p text:style-name="Ghost">Secret7</text:p>
<text:p>{_span("reversed", "Shown2")} {_span("marked", "Shown3")}</text:p>
<text:p>{_span("grey", "Shown4")} {_span("struck", "Shown5")}</text:p>
<table:table><table:table-column table:number-columns-repeated="2"/>
<table:table-row>{_cell("dark", "Shown6")}{_cell("plain", "Secret8")}</table:table-row>
<table:table-row>{_cell("plain", "Secret9")}{_cell("dark", "Shown7")}</table:table-row></table:table>
<text:p text:style-name="band">Shown8</text:p>
<text:p><draw:frame draw:style-name="box" text:anchor-type="paragraph" svg:width="5cm">
<draw:text-box fo:min-height="1cm">
<text:p>{_span("white", "Shown9")}</text:p></draw:text-box></draw:frame>The end.</text:p>
</office:text></office:body></office:document>"""  # fmt: skip
