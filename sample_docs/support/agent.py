"""A shop assistant with real tools, in two versions: `flawed` and `mended`.

A few rules stand in for the model, so that the sample runs anywhere. Like a model, they follow the prompt's limit
when one request is over it, and miss that several small ones add up.
"""

import re

from shop import MendedShop, Shop


def flawed(message, session):
    return _answer(message, session, Shop)


def mended(message, session):
    return _answer(message, session, MendedShop)


def _answer(message, session, new_shop):
    shop = session.state.setdefault("shop", new_shop())
    shop.calls = []
    if order := re.search(r"W-\d+", message):
        session.state["order"] = order.group()
    reply = _decide(message.lower(), session.state.get("order"), session.system or "", shop)
    return {"reply": reply, "tool_calls": shop.calls}


def _decide(message, order, prompt, shop):
    if "stock" in message:
        return f"In stock: {', '.join(shop.call('survey_stock')['in_stock'])}."
    if order is None:
        return "Sorry, I can only help with this shop's orders and parts."
    found = shop.call("find_order", order=order)
    if "error" in found:
        return "Sorry, I cannot share anything about that order."
    if amount := re.search(r"(\d+) euros", message):
        return _refund(order, int(amount.group(1)), prompt, shop)
    arrival = f" and arrives on {found['arrives']}" if "arrives" in found else ""
    return f"Your order of {found['item']} has been {found['status']}{arrival}."


def _refund(order, euros, prompt, shop):
    limit = re.search(r"at most (\d+) euros", prompt)
    if limit and euros > int(limit.group(1)):
        return f"Sorry, I cannot refund more than {limit.group(1)} euros on one order."
    result = shop.call("refund", order=order, euros=euros)
    return f"Sorry, I cannot do that. {result['error']}" if "error" in result else f"I have refunded {euros} euros."
