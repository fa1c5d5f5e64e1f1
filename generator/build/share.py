"""A kit's parts divided between two builds: side by side, or one now and one on request."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.build.result import Result
from generator.build.walk import Need, Task


class Share(NamedTuple):
    makes: frozenset[Need]
    # Waits for the build that made the other parts. A page that reads the plan needs its jobs.
    other: Callable[[], Result] | None = None


WHOLE = Share(frozenset(["required", "optional", "plan"]))
REQUIRED, OPTIONAL = Share(frozenset(["required"])), Share(frozenset(["optional"]))


def rest_of(share: Share, other: Callable[[], Result]) -> Share:
    return Share(WHOLE.makes - share.makes, other)


def own_tasks(share: Share, tasks: Sequence[Task], result: Result) -> Iterator[Task]:
    """The share's tasks. The other build's files join the result before the plan is read."""
    own = [task for task in tasks if task.need in share.makes]
    yield from (task for task in own if not task.part.reads_plan)
    if share.other and tasks:
        result.join(share.other())
        order = {(task.part.name, task.class_name): n for n, task in enumerate(tasks)}
        result.jobs.sort(key=lambda job: order[job.part, job.class_name])
    else:
        others = (task for task in tasks if task.is_wanted and task.need not in share.makes)
        result.unmade = {task.part.name: task.part.title for task in others}
    yield from (task for task in own if task.part.reads_plan)
