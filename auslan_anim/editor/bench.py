"""Everything that works on the current sign: the avatar, the timeline and the panels."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QIcon, QKeySequence, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea, QTabWidget, QWidget

from auslan_anim.editing import poses
from auslan_anim.editor.controls import Line, action, action_button, button, column, row
from auslan_anim.editor.overlay import HAND_COLOURS
from auslan_anim.editor.panels.face import FacePanel
from auslan_anim.editor.panels.movement import MovementPanel
from auslan_anim.editor.panels.place import PlacePanel
from auslan_anim.editor.panels.shape import ShapePanel
from auslan_anim.editor.panels.words import WordsPanel
from auslan_anim.editor.pictures import Pictures
from auslan_anim.editor.player import Player
from auslan_anim.editor.posing import Posing
from auslan_anim.editor.problems import Problems
from auslan_anim.editor.session import Session
from auslan_anim.editor.stage import TOOLS, Stage
from auslan_anim.editor.timeline import Timeline
from auslan_anim.editor.video import VideoPane
from avcore.windows.look import INK

_VIEWS = {"&Front": "front", "&Side": "side", "Signer's &eyes": "signer", "&Close-up": "hand"}
# The problems get whatever height the panels can spare, within these limits.
_PANEL_PX, _PANELS_HEIGHT_PX, _PROBLEMS_PX = 364, 590, (58, 190)


class Bench(QWidget):
    def __init__(self, session: Session, pictures: Pictures, review: QAction) -> None:
        super().__init__()
        self.posing = posing = Posing(session)
        self.player = player = Player(posing)
        self.stage = Stage(posing, player)
        self.video = VideoPane(session, player)
        self.timeline = Timeline(posing, player, pictures)
        self.problems = Problems(session, player)
        self.sentence = Line(placeholderText="Type a sentence to see this sign in context", maxLength=300)
        self.sentence.setAccessibleName("Sentence")
        self.sentence.returnPressed.connect(self._say)
        self.shape, self.place = ShapePanel(posing, pictures), PlacePanel(posing)
        self.movement, self.face = MovementPanel(posing, player), FacePanel(posing, player)
        self.words = WordsPanel(session, review)
        self._panels: dict[str, Any] = {
            "Shape": self.shape,
            "Place": self.place,
            "Movement": self.movement,
            "Face": self.face,
            "Words": self.words,
        }
        self.tabs = QTabWidget()
        for title, panel in self._panels.items():
            scroller = QScrollArea(widgetResizable=True)
            scroller.setFrameShape(QFrame.Shape.NoFrame)
            scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            scroller.setWidget(panel)
            self.tabs.addTab(scroller, title)
        self._make_actions()
        self._lay_out()
        self.tabs.currentChanged.connect(self._refresh)
        posing.changed.connect(self._refresh)
        self._refresh()

    def fill_menus(self, pose: QMenu, view: QMenu) -> None:
        timeline, posing = self.timeline, self.posing
        stepping = [
            action(self, "&Next pose", lambda: posing.select(pose=posing.cursor.pose + 1), "Ctrl+]"),
            action(self, "Pre&vious pose", lambda: posing.select(pose=posing.cursor.pose - 1), "Ctrl+["),
        ]
        compound = action(self, "Add a &second sign, to make a compound", self._add_part)
        paths = action(self, "Hands' p&aths", self._toggle_paths)
        paths.setCheckable(True)
        paths.setChecked(True)
        zooming = [
            action(
                self, "Zoom &in", lambda: self.stage.zoom(1.25), QKeySequence.StandardKey.ZoomIn, "Ctrl+="
            ),
            action(self, "Zoom &out", lambda: self.stage.zoom(0.8), QKeySequence.StandardKey.ZoomOut),
        ]
        going = [
            action(self, "&Go to the avatar", self.stage.setFocus, "F6"),
            action(self, "Go to the pa&nels", self.tabs.setFocus, "F7"),
            action(self, "&Try a sentence", self.sentence.setFocus, "Ctrl+T"),
        ]
        menus = {
            pose: [
                list(self.tools.values()),
                [*self.hands, self.mirror],
                [timeline.add, timeline.remove, *stepping, compound],
            ],
            view: [self.views, [*zooming, paths], [timeline.play, timeline.loop, self.reference], going],
        }
        for menu, groups in menus.items():
            for group in groups:
                menu.addActions(group)
                menu.addSeparator()

    def resizeEvent(self, event: object) -> None:
        least, most = _PROBLEMS_PX
        self.problems.setFixedHeight(min(max(self.height() - _PANELS_HEIGHT_PX, least), most))

    def _make_actions(self) -> None:
        self.tools = {
            tool: action(self, tool, partial(self._use, tool), f"Alt+{n}") for n, tool in enumerate(TOOLS, 1)
        }
        self.views = [
            action(self, text, partial(self.stage.view, name), f"Ctrl+{n}")
            for n, (text, name) in enumerate(_VIEWS.items(), 1)
        ]
        self.hands = [
            action(self, text, partial(self.posing.select, side=side), key)
            for side, (text, key) in enumerate((("&Dominant hand", "Alt+D"), ("&Other hand", "Alt+O")))
        ]
        for each, colour in zip(self.hands, HAND_COLOURS, strict=True):
            each.setIcon(_dot(colour))
            each.setIconVisibleInMenu(False)
        for members in self.tools.values(), self.hands:
            group = QActionGroup(self)
            for each in members:
                each.setCheckable(True)
                group.addAction(each)
        self.tools["Move"].setChecked(True)
        self.mirror = action(self, "&Mirror to the other hand", self._mirror, "Alt+M")
        self.mirror.setIconText("Mirror")
        self.mirror.setCheckable(True)
        self.reference = action(self, "&Reference video…", self.video.choose, "Ctrl+O")
        self.reference.setIconText("Video…")

    def _lay_out(self) -> None:
        tools = row(
            *map(action_button, self.tools.values()),
            None,
            *map(action_button, (*self.views, self.reference)),
            spacing=3,
        )
        pictures = row(self.stage, self.video, spacing=6)
        pictures.setStretch(0, 3)
        pictures.setStretch(1, 2)
        middle = column(
            tools, pictures, self.timeline, row(self.sentence, button("Sign it", self._say)), spacing=6
        )
        middle.setStretch(1, 1)
        hands = [action_button(each) for each in self.hands]
        for each in hands:
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        side = QWidget()
        side.setFixedWidth(_PANEL_PX)
        side.setLayout(
            column(
                row(*hands, None, action_button(self.mirror), spacing=3), self.tabs, self.problems, spacing=6
            )
        )
        whole = row(middle, side, spacing=8)
        whole.setContentsMargins(0, 8, 8, 8)
        self.setLayout(whole)

    def _refresh(self) -> None:
        self.hands[self.posing.cursor.side].setChecked(True)
        self.mirror.setChecked(self.posing.cursor.mirrored)
        list(self._panels.values())[self.tabs.currentIndex()].refresh()

    def _use(self, tool: str) -> None:
        self.stage.use(tool)
        self.stage.setFocus()
        if panel := {"Bend": self.shape, "Turn": self.place, "Touch": self.place}.get(tool):
            self.tabs.setCurrentIndex(list(self._panels.values()).index(panel))

    def _mirror(self) -> None:
        wanted = self.mirror.isChecked()
        if wanted:
            self.posing.edit("Mirror", lambda sign, cursor: poses.mirror(sign, cursor.side))
        self.posing.select(mirrored=wanted and self.posing.sign.hands != "one")

    def _add_part(self) -> None:
        last = len(poses.key_poses(self.posing.sign))
        self.posing.edit(
            "Make a compound", lambda sign, _: poses.add_part(sign), pose=last, side=0, mirrored=False
        )

    def _toggle_paths(self) -> None:
        self.stage.paths_shown = not self.stage.paths_shown
        self.stage.update()

    def _say(self) -> None:
        if text := self.sentence.text().strip():
            self.player.say(text)


def _dot(colour: str) -> QIcon:
    picture = QPixmap(32, 32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(INK))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(5, 5, 22, 22)
    return QIcon(picture)
