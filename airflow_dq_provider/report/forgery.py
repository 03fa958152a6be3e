"""Tells the pages' own forms and messages from those that another site made up."""

import hashlib
import hmac
import json
from urllib.parse import urlsplit

from airflow.api_fastapi.auth.managers.models.base_user import BaseUser
from airflow.configuration import conf
from fastapi import Request


def seal(user: BaseUser, *parts: str) -> str:
    """What only this Airflow can work out, and is of use to this user alone."""
    message = json.dumps(["airflow-dq-provider", str(user.get_id()), *parts]).encode()
    return hmac.new(conf.get_mandatory_value("api", "secret_key").encode(), message, hashlib.sha256).hexdigest()


def is_sealed(given: str, user: BaseUser, *parts: str) -> bool:
    return hmac.compare_digest(given.encode(), seal(user, *parts).encode())


def is_from_elsewhere(request: Request) -> bool:
    """By what browsers say of a request, which no page can set."""
    if site := request.headers.get("sec-fetch-site"):
        return site != "same-origin"
    hosts = {request.headers.get(name) for name in ("host", "x-forwarded-host")}
    hosts.add(urlsplit(conf.get("api", "base_url", fallback="") or "").netloc or None)
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] not in hosts
