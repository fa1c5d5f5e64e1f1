"""The one walk over a kit's parts, for printing, exporting, reporting and previewing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from generator.build.calls import is_selected
from generator.build.plan import Job, Plan, is_optional, job_for
from generator.compose.composer import Composer
from generator.compose.pieces import Piece
from generator.impose.printouts import Printout, impose
from generator.kit.loaded import NO_CLASS, TEACHER_FOLDER, ClassName, Kit, Part

Need = Literal["required", "optional", "plan"]


@dataclass(frozen=True)
class Task:
    """One part, for one class or for all of them."""

    composer: Composer
    part: Part
    class_name: ClassName
    plan: Plan
    # False for a part that is composed only because a selected page reads the plan.
    is_wanted: bool

    @property
    def kit(self) -> Kit:
        return self.composer.kit

    @property
    def label(self) -> str:
        return "/".join(filter(None, (self.kit.name, self.class_name.folder, self.part.name)))

    @property
    def need(self) -> Need:
        with self.caught():
            if not self.part.reads_plan and is_optional(self.kit, self.part):
                return "optional"
        return "plan" if self.part.reads_plan else "required"

    def path(self, name: str) -> str:
        """Where a file of this part goes, within the kit's folder."""
        shelf = TEACHER_FOLDER if self.part.spec.audience == "teacher" else ""
        return "/".join(filter(None, (self.class_name.folder, shelf, name)))

    def caught(self) -> AbstractContextManager[None]:
        """Records a fault raised in the `with` block, so that the other parts can go on."""
        return self.kit.problems.caught(self.part.spec.place)

    def compose(self) -> Iterator[Piece]:
        names = {"plan": self.plan.view()} if self.part.reads_plan else {}
        return self.composer.compose(self.part, **names)

    def impose(self, pieces: Iterator[Piece]) -> Printout:
        return impose(self.composer, self.part, pieces, self.class_name.title)

    def planned(self, printout: Printout, pages: int) -> Job:
        """Adds the part to the plan, once its pages have been counted."""
        self.composer.resources.check_pictures()
        file = self.path(f"{self.part.name}.pdf")
        job = job_for(self.kit, self.part, self.class_name, file, printout, pages)
        if pages and not self.part.reads_plan:
            self.plan.add(job)
        return job


def walk(
    kits: Sequence[Kit],
    plan: Plan,
    wants: Callable[[Kit, Part], bool] = is_selected,
    urgency: Callable[[Part], Any] = lambda _: 0,
) -> Iterator[Task]:
    """Shared parts, then each class's own. A page that reads the plan comes after all others."""
    main = largest(kits)
    parts = [(main, part) for part in main.parts.values() if len(kits) == 1 or _is_shared(part)]
    if len(kits) > 1:
        parts += [(kit, p) for kit in kits for p in kit.parts.values() if not _is_shared(p)]
    needs_all = any(part.reads_plan and wants(kit, part) for kit, part in parts)
    composer_of = cache(Composer)
    for kit, part in sorted(parts, key=lambda pair: (pair[1].reads_plan, urgency(pair[1]))):
        if needs_all or wants(kit, part):
            class_name = NO_CLASS if _is_shared(part) else kit.class_name
            is_projected = part.spec.is_projected
            composer = composer_of(kit.in_color if is_projected else kit)
            yield Task(composer, part, class_name, plan, wants(kit, part))


def largest(kits: Sequence[Kit]) -> Kit:
    """Shared paper is made for the largest class, so that there is enough for any."""
    return max(kits, key=lambda kit: kit.students)


def _is_shared(part: Part) -> bool:
    return part.spec.shared or part.reads_plan
