"""Pages to a PDF, a picture or a printer. Safe to call in a worker."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from desktop.cards.painting import CardPainter
from desktop.text.app_refusal import AppRefusal
from desktop.ui import fonts
from desktop.work.files import write_whole
from desktop.worksheets.paper.drawing import paint_page
from desktop.worksheets.request import PAPER_SIZES
from desktop.worksheets.shapes import MARGIN, Page, Text
from solver.watch import Watch

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_PICTURE_DPI = 200


def require_fonts(pages: Sequence[Page]) -> None:
    """Refuse pages with text that no installed font can show."""
    texts = (shape.text for page in pages for shape in page.shapes if isinstance(shape, Text))
    if not (fonts.has_chinese_font() or all(map(fonts.can_show, texts))):
        raise AppRefusal("no-chinese-font")


def own_layout(paper: str) -> QPageLayout:
    """Give Qt's layout for this paper size, upright and with no margins."""
    return QPageLayout(QPageSize(PAGE_SIZES[paper]), QPageLayout.Orientation.Portrait, QMarginsF())


def save_pdf(pages: Sequence[Page], path: Path, title: str, watch: Watch, layout: QPageLayout | None = None) -> None:
    require_fonts(pages)
    layout = layout or own_layout(pages[0].paper)
    pdf = QBuffer()
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(pdf)
    writer.setTitle(title)
    writer.setCreator("Make 24")
    writer.setPageLayout(QPageLayout(layout.pageSize(), layout.orientation(), QMarginsF()))
    paint_pages(pages, writer, layout, watch)
    write_whole(path, bytes(pdf.data().data()))


def paint_pages(pages: Sequence[Page], device: QPagedPaintDevice, layout: QPageLayout, watch: Watch) -> None:
    """Paint the pages on a printer or PDF, clear of the layout's margins. The device must offer its whole paper."""
    cards, painter = CardPainter(), QPainter()
    if not painter.begin(device):
        raise AppRefusal("cannot-print")
    try:
        for count, page in enumerate(pages):
            watch.check()
            watch.report(count / len(pages))
            if count and not device.newPage():
                raise AppRefusal("cannot-print")
            paint_page(painter, page, _page_area(page, layout, device), cards)
    finally:
        painter.end()


def _page_area(page: Page, layout: QPageLayout, device: QPagedPaintDevice) -> QRectF:
    """Give the largest, most central area of the device for the page. Its own blank edge may lie in a margin."""
    paper = layout.fullRect(QPageLayout.Unit.Millimeter)
    room = paper.marginsRemoved(layout.margins(QPageLayout.Unit.Millimeter))
    width, height = PAPER_SIZES[page.paper]
    ink_width, ink_height = width - 2 * MARGIN, height - 2 * MARGIN
    scale = min(paper.width() / width, paper.height() / height, room.width() / ink_width, room.height() / ink_height)
    x = _middle(paper.width(), room.left(), room.right(), ink_width * scale) - width * scale / 2
    y = _middle(paper.height(), room.top(), room.bottom(), ink_height * scale) - height * scale / 2
    pixels = device.width() / paper.width()
    return QRectF(x * pixels, y * pixels, width * scale * pixels, height * scale * pixels)


def _middle(paper: float, start: float, end: float, ink: float) -> float:
    """Give the paper's middle, moved just so far that ink of this length lies between start and end."""
    return min(max(paper / 2, start + ink / 2), end - ink / 2)


def page_image(page: Page, pixels_per_mm: float, cards: CardPainter) -> QImage:
    width, height = (round(length * pixels_per_mm) for length in PAPER_SIZES[page.paper])
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint_page(painter, page, QRectF(image.rect()), cards)
    return image


def save_png(page: Page, path: Path) -> None:
    require_fonts([page])
    image = page_image(page, _PICTURE_DPI / 25.4, CardPainter())
    image.setDotsPerMeterX(round(_PICTURE_DPI / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    png = QBuffer()
    QImageWriter(png, b"png").write(image)
    write_whole(path, bytes(png.data().data()))
