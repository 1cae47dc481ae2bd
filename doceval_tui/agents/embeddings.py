"""Vectors for texts: from an OpenAI-compatible endpoint, or from a small model on this computer."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from doceval_tui.agents.connector import Session, Setup
from doceval_tui.agents.failures import Fatal, Filtered, NoReply
from doceval_tui.agents.mocks import Toolbox
from doceval_tui.agents.payloads import as_count, as_object, as_objects, as_text
from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings, EmbeddingSettings

BATCH = 64


def embed(settings: EmbeddingSettings, texts: Sequence[str]) -> list[list[float]]:
    """One vector for each text. It blocks, and may be called with or without an event loop running."""
    if not texts:
        return []
    if settings.base_url is None:
        return [vector.tolist() for vector in _local_model(settings.model).embed(list(texts))]
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, _ask_endpoint(settings, settings.base_url, texts)).result()


@cache
def _local_model(name: str) -> Any:
    try:
        from fastembed import TextEmbedding
        from fastembed.common.model_description import ModelSource, PoolingType
    except ImportError:
        raise InputError(
            "A local embedding model needs the extra: pip install 'doceval[embeddings]'. "
            "Or give [embeddings] a base_url in doceval.toml."
        ) from None
    if name.lower() not in (listed["model"].lower() for listed in TextEmbedding.list_supported_models()):
        TextEmbedding.add_custom_model(name, PoolingType.MEAN, normalization=True, sources=ModelSource(hf=name), dim=0)
    try:
        return TextEmbedding(name)
    except Exception as error:  # noqa: BLE001 - the hub's and the runtime's errors have no base class in common
        advice = "Name one that fastembed lists, or a Hugging Face repository with onnx/model.onnx"
        raise InputError(f"The embedding model {name} cannot be loaded: {str(error).rstrip('.')}. {advice}.") from None


async def _ask_endpoint(settings: EmbeddingSettings, base_url: str, texts: Sequence[str]) -> list[list[float]]:
    from doceval_tui.agents.wire.addresses import is_azure, key_headers, route
    from doceval_tui.agents.wire.client import Client

    setup = Setup(AgentSettings(), (), Path(), None)
    url = setup.secrets.expand(route(base_url, "/embeddings"))
    headers = key_headers(url, settings.api_key_env, setup.secrets, "api-key" if is_azure(url) else "authorization")
    client = Client(url, headers, "Check api_key_env under [embeddings].", setup.trace)
    session = Session(None, Toolbox((), 0))

    async def vectors_of(batch: Sequence[str]) -> list[list[float]]:
        body = {"model": settings.model, "input": [text or " " for text in batch]}
        received = await setup.retrier.run(lambda: setup.request(session, lambda: client.post(body)))
        return _vectors(received.json(), len(batch))

    try:
        return [vector for at in range(0, len(texts), BATCH) for vector in await vectors_of(texts[at : at + BATCH])]
    except (NoReply, Fatal, Filtered) as failure:
        raise AgentError(f"The embeddings endpoint failed. {setup.secrets.shown(failure)}") from None
    finally:
        await client.aclose()


def _vectors(payload: Any, count: int) -> list[list[float]]:
    rows = sorted(as_objects(as_object(payload).get("data")), key=lambda row: as_count(row.get("index")) or 0)
    vectors = [vector for row in rows if isinstance(vector := row.get("embedding"), list) and vector]
    if len(vectors) != count or not all(isinstance(number, int | float) for vector in vectors for number in vector):
        raise NoReply(f"It did not send one vector for each text: {as_text(payload)}")
    return vectors
