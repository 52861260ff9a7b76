"""One hand of the album: a gap to fill, or a further way to find."""

from desktop.play.album import Album
from desktop.play.modes.mode import Collection, Display, GameTable, Mode, Offer
from desktop.play.round import Round
from desktop.storage.album import keep_spot
from desktop.storage.store import Store
from desktop.text.language import tr


class AlbumHand(Mode):
    name = "album"
    offers = (
        Offer.HINTS
        | Offer.SOLUTIONS
        | Offer.LINGER
        | Offer.MORE_WAYS
        | Offer.NEWS
        | Offer.RUNNING_VALUE
        | Offer.OWN_SUMS
    )
    uses_the_deck = False

    def __init__(self, store: Store, album: Album, spot: int) -> None:
        super().__init__(store)
        self._deck, self._spot = album.deck, spot
        self._slot = slot = album.slots[spot]
        self._known = slot.found if len(slot.found) < slot.ways else ()
        self._is_dealt = False

    def deal(self, table: GameTable) -> None:
        self._is_dealt = True
        table.begin(Round(self._slot.puzzle, answers=self._known))

    @property
    def has_more(self) -> bool:
        return not self._is_dealt

    def skip(self, table: GameTable, played: Round) -> None:
        table.finish()

    def close(self, played: Round) -> None:
        if played.solved and not (played.hints or self._slot.found):
            keep_spot(self.store.preferences, self._deck, played.puzzle, self._spot)

    def display(self) -> Display:
        words = tr("You have found {found} of {total}. Can you find another?")
        instruction = words.format(found=len(self._known), total=self._slot.ways) if self._known else ""
        return Display(tr("Album"), instruction, skip_label=tr("Back to the album"))

    def finish(self) -> Collection:
        return Collection.ALBUM
