"""The nouns that name an attribute. A column whose name ends in none of them may name a product, a year or a group."""

from doceval_tui.values.words import word_set

NUMBERED = word_set("code edition extension grade id pin port position revision spec tier version year")
"""A number can also be a name."""
MEASURES = NUMBERED | word_set(
    """acceleration accrual accuracy age allocation allowance altitude amount angle area availability average balance
    bandwidth benefit bonus budget buffer cap capacity ceiling change charge clearance coefficient coinsurance
    commission concentration consumption contribution copay cost count coverage credit current cutoff decrease
    deductible default deficit delay density deposit depth deviation diameter difference discount distance divergence
    dividend dosage dose downtime draught draw duration effect efficiency energy entitlement error estimate excess
    expenditure expense exposure factor fare fee fine floor flow force frequency gain gap growth half-life headcount
    height humidity importance incidence income increase index intake interest interval latency leadtime length level
    liability life lifetime limit load loss margin markup mass maximum mean median memory mileage minimum mortality
    multiplier noise notice number output p-value payload payment penalty percent percentage percentile period
    perplexity population power precision premium pressure prevalence price priority probability profit proportion
    provision quantity quota radius range rank rate rating ratio rebate recall reimbursement rent reserve resistance
    resolution retention return revenue salary score sensitivity share size specificity speed spend spread stipend stock
    storage strength subtotal surcharge surplus target tariff tax temperature term thickness threshold throughput time
    timeout tolerance torque total turnover uncertainty uptime usage utilisation utilization value variance velocity
    viscosity voltage volume wage warranty wattage wavelength weight width window yield compensation dimension leave pay
    reduction risk saturation"""
)
SUMS = word_set("budget charge cost expense fare fee fine price rent revenue salary stipend surcharge tariff wage")
"""These measure only money."""
COUNTED = word_set("core head layer member node project request seat token user variable worker")
"""In the plural these are counted, and are no proper name."""
MISCELLANIES = word_set("feature option specification")
"""Under a list of these, each key names its own measure."""
AMOUNTS = MEASURES - NUMBERED
STATED = AMOUNTS | word_set("constraint setting")
"""Over a number, a name that ends in one of these needs no further word."""
SPANS = {
    **dict.fromkeys(word_set("cancellation notice probation retention suspension termination"), "period"),
    **dict.fromkeys(word_set("holiday leave vacation"), "allowance"),
}
"""The word that each lacks over a length of time."""
ONE_FIGURE_EACH = word_set("cost fee charge price rate value limit level range interval threshold score time")
"""A column of these is named in the plural, and still gives one for each row."""
SIZES = word_set("bandwidth capacity coverage memory size storage throughput volume weight")
"""Over prices, these name what is sold."""
PEOPLE = word_set(
    "author owner approver contact reviewer manager deputy sponsor assignee signatory maintainer steward lead custodian"
)
FIRMS = word_set("maker manufacturer supplier vendor")
DEEDS = word_set(
    "action behavior behaviour effect fix goal mitigation procedure purpose remedy resolution response step task use"
)
"""Their value may be a thing to do."""
BELONGINGS = word_set("author duty function goal manufacturer meaning owner purpose responsibility role")
"""These are "of" a thing, where other attributes are "for" it."""
DATES = word_set("date day deadline time birthday anniversary")
ATTRIBUTES = (MEASURES | PEOPLE | DATES) | word_set(
    """action address algorithm architecture audience basis brand cadence carrier category cause channel chipset city
    class codename color colour command connector consequence constraint context control country criterion currency
    cycle dataset department designator document domain email endpoint event evidence example feature file finish
    footprint form format framework function goal group guidance hotel identifier impact industry input interface issue
    key label language licence license likelihood maker material matrix meal mechanism method metric mode model module
    name network office origin outcome outlook package path phase phone plan platform policy procedure product protocol
    provider purpose quarter reason region remedy response result risk role route rule schedule scope segment series
    service setting shift site source stage standard state status step strategy style subgroup subject symbol symptom
    syntax system task team test title tool topic trend trigger type unit use vehicle vendor venue vessel zone"""
)
ATTRIBUTES |= word_set(
    """application authentication certification classification condition configuration connection definition
    description designation destination direction distribution encryption formulation identification implementation
    implication indication installation instruction interpretation jurisdiction operation option organisation
    organization orientation presentation qualification question recommendation region registration regulation
    restriction section sensation situation solution specification station location"""
)
"""Most other nouns in -tion name a deed, and do not say whether the cell tells who, how or when."""
NOUN_ENDINGS = ("sion", "ment", "ncy", "ity", "ure", "ness", "nce", "ier", "rer", "ator")
"""Any word with one of these is taken for an attribute, over words or over amounts in a physical unit."""
MODIFIERS = word_set(
    "annual daily estimated gross hourly lower max min monthly net overall part prior reference typical upper "
    "valid weekly critical normal high low peak item local first initial effective additional"
)
"""Lower-cased even where the document has them only in the names of columns."""
