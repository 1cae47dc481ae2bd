import pytest
from support.prose import facts_of, triples


def steps(source):
    links = triples(source, "order")
    return [links[0][0], *(tail for _, _, tail in links)] if links else []


@pytest.mark.parametrize(
    "source",
    [
        "To launch a boat:\n\n1. Fit the plug\n2. Lower the ramp\n3. Start the engine\n",
        "## Launching\n\n1. Fit the plug\n2. Lower the ramp\n3. Start the engine\n",
        "Follow these steps:\n\n- Fit the plug\n- Lower the ramp\n- Start the engine\n",
        "## Step 1: Fit the plug\n\n## Step 2: Lower the ramp\n\n## Step 3: Start the engine\n",
    ],
)
def test_a_procedure(source):
    assert steps(source) == ["Fit the plug", "Lower the ramp", "Start the engine"]


def test_a_sequence_told_across_paragraphs():
    source = "First, open the valve.\n\n```\nvalve --open\n```\n\nCheck the gauge.\n\nFinally, close the lid.\n"
    assert steps(source) == ["First, open the valve", "Check the gauge", "Finally, close the lid"]


@pytest.mark.parametrize(
    "source",
    [
        "## Rules\n\n1. Boats must be insured.\n2. Guests may not fish.\n3. Dogs should be on a lead.\n",
        "Choose one of these ways to pay:\n\n1. Send a cheque\n2. Open the app\n",
        "All crews are expected to:\n\n1. Arrive early\n2. Wear boots\n",
        "## Good manners\n\n1. Be kind.\n2. Keep the pier tidy.\n3. Respect the quiet.\n",
        "Complete these steps in any order:\n\n1. Fit the plug\n2. Check the oil\n",
        "First, it is cheap. Second, it is quick.\n",
    ],
)
def test_numbers_alone_make_no_sequence(source):
    assert steps(source) == []


def test_a_procedure_inside_a_list_of_rules():
    source = "1. Boats must be insured.\n2. Claims use the following process:\n   1. Send a form\n   2. Await a call\n"
    assert steps(source) == ["Send a form", "Await a call"]


def test_branches_are_alternatives_and_a_jump_is_marked():
    source = (
        "The process is as follows:\n\n1. Check the hull.\n2. Is it sound?\n   1. YES - Go to step 4.\n"
        "   2. NO - Go to step 3.\n3. Patch the hull. Go to step 1.\n4. Launch the boat.\n"
    )
    links = facts_of(source, "order")
    assert [link.statement.jumps for link in links] == [False, True, True]
    assert [bool(link.doubt) for link in links] == [False, False, True]


@pytest.mark.parametrize(
    ("lead_in", "closed"),
    [
        ("The club hires only these craft:", True),
        ("The club hires two kinds of craft:", True),
        ("The craft for hire are:", True),
        ("The craft for hire include:", False),
        ("The club hires craft such as:", False),
        ("The yard stocks:", False),
    ],
)
def test_a_list_is_closed_only_where_it_says_so(lead_in, closed):
    members = facts_of(f"{lead_in}\n\n- Kayaks\n- Canoes\n", "member")
    assert [(member.tail, member.statement.closed) for member in members] == [("Kayaks", closed), ("Canoes", closed)]


def test_a_lead_in_can_exclude_its_items():
    members = facts_of("The fee does not include:\n\n- Fuel\n- Power\n", "member")
    assert {(m.head, m.relation, m.statement.negated) for m in members} == {("the fee", "does not include", True)}


def test_an_enumeration_in_a_sentence():
    members = facts_of("The accepted fuels are diesel, petrol and propane.", "member")
    assert [member.tail for member in members] == ["diesel", "petrol", "propane"]
    assert members[0].statement.closed


@pytest.mark.parametrize(
    "source",
    [
        "## Phase one: hull\n\n## Phase two: rig\n\n## Phase three: trial\n",
        "- Step 1. Hull survey\n- Step 2. Rig survey\n- Step 3. Report\n",
        "1. Look at the gauge.\n2. If it is low, top it up.\n3. Next, look at the filter.\n",
    ],
)
def test_items_that_name_their_turn_are_steps(source):
    assert len(triples(source, "order")) == 2


@pytest.mark.parametrize(
    "source",
    [
        "Further reading:\n\n- [Tides](tides.html)\n- [Knots](knots.html)\n",
        "Other cases:\n\n- If the lock is shut, you can wait\n- The ferry has right of way\n- Night passages\n",
        "For boats at anchor:\n\n- Show a white light\n- Keep a watch\n- Anchor ball\n",
        "Oak is dearer than pine:\n\n- Slow growth\n- Long haulage\n",
        "## Table of contents\n\n- Tides\n- Knots\n",
        "This includes:\n\n- Fuel\n- Power\n",
        "This includes fuel, power and water.\n",
    ],
)
def test_links_statements_and_items_of_something_unnamed_are_no_members(source):
    assert triples(source, "member") == []


def test_what_someone_may_do_is_stated_once():
    source = "Guests may borrow:\n\n- Oars\n- Life jackets\n"
    assert (len(triples(source, "policy")), triples(source, "member")) == (2, [])


def test_a_list_that_is_presented_is_named_by_what_is_presented():
    source = "There are two kinds of berth:\n\n- Pontoon\n- Swinging mooring\n"
    assert triples(source, "member")[0] == ("two kinds of berth", "lists", "Pontoon")


def test_the_steps_that_a_condition_points_to_are_not_each_a_condition():
    source = (
        "A boat may be lent if the following procedure is followed:\n\n- The bosun is told.\n- The log is signed.\n"
    )
    assert "the bosun is told" not in [condition for condition, _, _ in triples(source, "rule")]
