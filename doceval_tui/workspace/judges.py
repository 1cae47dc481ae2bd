"""The judge that a project's settings name."""

from doceval_tui.errors import InputError
from doceval_tui.grading.judge.consulting import Consultant
from doceval_tui.grading.judge.judging import Judge
from doceval_tui.workspace.agents import resolve_agent
from doceval_tui.workspace.project import Project


def consultant_for(project: Project, name: str | None = None) -> Consultant | None:
    """The named model, else the judge's, else none."""
    name = name or project.settings.judge
    return Consultant(resolve_agent(project, name), project.root) if name else None


def judge_for(project: Project) -> Judge:
    """A judge that is wrongly set up costs its verdicts, and never the replies that were paid for."""
    try:
        return Judge(consultant_for(project))
    except InputError as error:
        return Judge(None, f"the judge cannot be used: {str(error).rstrip('.')}")
