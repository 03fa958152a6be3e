"""What Teradata's and SAP's manuals forbid, tested on the SQL itself. The fake sessions apply it to every statement."""

from tests.support.vendor_rules.hana import HanaRules
from tests.support.vendor_rules.teradata import TeradataRules
from tests.support.vendor_rules.walker import Refused

__all__ = ["HanaRules", "Refused", "TeradataRules"]
