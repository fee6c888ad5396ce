"""A made-up map, and photos of it taken at a slant."""

import struct

from tests.support.browser import new_page

MAP = {
    "width": 10,
    "height": 7,
    "wall_edges": [[[2, 1], [2, 4]], [[2, 4], [5, 4]], [[6, 4], [8, 4]], [[7, 0], [7, 1]], [[7, 2], [7, 3]]],
    "closed_doors": [[[5, 4], [6, 4]], [[7, 1], [7, 2]]],
}
INKS = {"wall_edges": "#c00", "closed_doors": "#00c"}
#: For each EXIF orientation, the quarter turns clockwise that set the stored picture upright.
QUARTERS = {1: 0, 6: 1, 3: 2, 8: 3}
_CORNERS = "(all) => all.map((dot) => dot.getBoundingClientRect()).map(({ x, y }) => [x / innerWidth, y / innerHeight])"


def photo(browser, orientation=1, size=(1200, 900)):
    """A JPEG as a camera stores it, and where the map's corners are once it is upright, as shares of its size.

    The browser's own 3D drawing gives the perspective.
    """
    quarters, width = QUARTERS[orientation], size[0]
    page = new_page(browser)
    page.set_viewport_size(dict(zip(("width", "height"), size[:: -1 if quarters % 2 else 1], strict=True)))
    dots = "".join(
        f'<i style="position:absolute;left:{x}%;top:{y}%"></i>' for x, y in ((0, 0), (100, 0), (100, 100), (0, 100))
    )
    slant = f"rotate({-90 * quarters}deg) perspective({1.4 * width}px) rotateX(28deg) rotateY(-12deg) rotateZ(7deg)"
    page.set_content(
        f'<body style="margin:0;background:#654;overflow:hidden"><div style="position:absolute;left:50%;top:50%;'
        f'width:{0.7 * width}px;height:{0.49 * width}px;translate:-50% -50%;transform:{slant}">{_drawing()}{dots}</div>'
    )
    corners = page.locator("i").evaluate_all(_CORNERS)
    for _ in range(quarters):
        corners = [(1 - y, x) for x, y in corners]
    jpeg = page.screenshot(type="jpeg")
    page.context.close()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    tagged = jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": tagged}, corners


def _drawing():
    width, height = MAP["width"], MAP["height"]
    grid = "".join([*(f"M{x} 0V{height}" for x in range(width)), *(f"M0 {y}H{width}" for y in range(height))])
    runs = "".join(
        f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{ink}" stroke-width=".3"/>'
        for kind, ink in INKS.items()
        for (x1, y1), (x2, y2) in MAP[kind]
    )
    lines = f'<path d="{grid}" stroke="#999" stroke-width=".03"/>{runs}'
    return f'<svg viewBox="0 0 {width} {height}" style="display:block;background:#eee">{lines}</svg>'
