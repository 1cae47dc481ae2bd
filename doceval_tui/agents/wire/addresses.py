"""Where a model's server is, and which key it may be sent."""

from fnmatch import fnmatch
from urllib.parse import urlsplit, urlunsplit

from doceval_tui.agents.secrets import Secrets

AZURE_HOSTS = ("*.openai.azure.com", "*.cognitiveservices.azure.com", "*.services.ai.azure.com")
# A provider's usual variable goes to that provider alone. Any other server gets a key only if the user names one.
KEY_VARIABLES = {
    "api.openai.com": "OPENAI_API_KEY",
    "api.anthropic.com": "ANTHROPIC_API_KEY",
    "api.groq.com": "GROQ_API_KEY",
    "openrouter.ai": "OPENROUTER_API_KEY",
    **dict.fromkeys(AZURE_HOSTS, "AZURE_OPENAI_API_KEY"),
}


def route(base_url: str, path: str, default_base: str = "/v1") -> str:
    """The address of one call. The base may lack `/v1`, hold the path already, or end in a query."""
    parts = urlsplit(base_url)
    base = parts.path.rstrip("/").removesuffix(path) or ("/openai/v1" if is_azure(base_url) else default_base)
    return urlunsplit(parts._replace(path=base + path))


def is_azure(url: str) -> bool:
    parts = urlsplit(url)
    return "/openai/deployments/" in parts.path or any(fnmatch(parts.hostname or "", host) for host in AZURE_HOSTS)


def key_variable(url: str, named: str | None) -> str | None:
    parts = urlsplit(url)
    if named or parts.scheme != "https":
        return named
    return next((name for host, name in KEY_VARIABLES.items() if fnmatch(parts.hostname or "", host)), None)


def key_headers(url: str, named: str | None, secrets: Secrets, header: str = "authorization") -> dict[str, str]:
    variable = key_variable(url, named)
    if variable is None:
        return {}
    key = secrets.read(variable)
    return {header: f"Bearer {key}" if header == "authorization" else key}
