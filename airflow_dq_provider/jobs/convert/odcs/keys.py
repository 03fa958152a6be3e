"""The keys that the standard has. Any other may be a misspelt constraint."""

from airflow_dq_provider.jobs.convert.odcs.operators import OPERATORS

_ANYWHERE = "id name description tags customProperties authoritativeDefinitions"
_ELEMENT = (
    f"{_ANYWHERE} physicalName physicalType businessName logicalType quality properties relationships deprecated "
    "synonyms"
)

CONTRACT = frozenset(
    f"{_ANYWHERE} apiVersion kind version status tenant domain dataProduct servers schema support price team roles "
    "slaDefaultElement slaProperties contractCreatedTs context".split()
)
OBJECT = frozenset(f"{_ELEMENT} dataGranularityDescription context".split())
PROPERTY = frozenset(
    f"{_ELEMENT} primaryKey primaryKeyPosition logicalTypeOptions required unique partitioned partitionKeyPosition "
    "classification encryptedName transformSourceObjects transformLogic transformDescription examples "
    "criticalDataElement items map enum semanticType".split()
)
QUALITY = frozenset(
    f"{_ANYWHERE} type metric rule arguments validValues unit query engine implementation dimension method severity "
    f"businessImpact scheduler schedule {' '.join(OPERATORS)}".split()
)
RELATIONSHIP = frozenset(f"{_ANYWHERE} type from to".split())
