"""The list from which a player picks their level."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from desktop.storage.settings import ANY_LEVEL, AUTOMATIC
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import level_name
from desktop.ui.parts import choose, offer, styled
from solver.levels import levels_offered


class LevelList(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "chip", tr("Level"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)

    def follow(self, store: Store) -> None:
        """List the levels of the player's deck, and select the one that is really dealt."""
        preferences, dealt = store.preferences, store.order.level
        automatic, chosen = tr("Automatic"), str(dealt or ANY_LEVEL)
        if dealt and preferences.level == AUTOMATIC:
            automatic, chosen = tr("Auto: {level}").format(level=level_name(dealt)), AUTOMATIC
        levels = {str(level): level_name(level) for level in levels_offered(preferences.rules)}
        offer(self, {AUTOMATIC: automatic, **levels, ANY_LEVEL: tr("Any level")})
        choose(self, chosen)
