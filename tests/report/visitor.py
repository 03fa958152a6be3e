"""Reads the pages and sends their forms as a browser would."""

from bs4 import BeautifulSoup


def words(element):
    return " ".join(element.get_text(" ").split())


class Visitor:
    def __init__(self, client):
        self.client = client

    def open(self, address, status=200):
        address = address if address.startswith("/") else f"/data-quality/{address}"
        return Seen(self, self.client.get(address), status)

    def walk(self, most=60):
        """The HTML of the pages that links lead to."""
        pages, waiting = {}, ["/data-quality/overview"]
        for address in waiting:
            if address.startswith("/data-quality") and ".csv" not in address and address not in pages:
                pages[address] = page = self.open(address)
                waiting += (link["href"].partition("#")[0] for link in page.soup.select("a[href]"))
            assert len(pages) <= most
        return "".join(page.html for page in pages.values())


class Seen:
    """A page as a visitor sees it."""

    def __init__(self, visitor, response, status):
        assert response.status_code == status, response.text.partition("</style>")[2] or response.text
        self.visitor, self.response = visitor, response
        self.html = response.content.decode("utf-8-sig")
        self.soup = BeautifulSoup(self.html, "html.parser")

    @property
    def text(self):
        return words(self.soup.main)

    @property
    def facts(self):
        return {words(fact.dt): words(fact.dd) for fact in self.soup.select("dl > div")}

    @property
    def notices(self):
        return " ".join(map(words, self.soup.select(".notice")))

    def section(self, title):
        (heading,) = (each for each in self.soup.select("h2") if words(each) == title)
        return heading.parent

    def rows(self, title, *columns):
        """Each row as a dict, or as a tuple of the given columns."""
        lines = (line.find_all("td", recursive=False) for line in self.section(title).select(".rows > tbody > tr"))
        rows = [{cell["data-label"]: words(cell) for cell in line} for line in lines]
        return [tuple(row[name] for name in columns) for row in rows] if columns else rows

    def points(self, title, row=0):
        """The listed points of the trend in a row."""
        line = self.section(title).select(".rows > tbody > tr")[row]
        return [tuple(map(words, point.select("td"))) for point in line.select(".points tr") if point.td]

    def links(self, title=None):
        return {words(link): link["href"] for link in (self.section(title) if title else self.soup).select("a[href]")}

    def follow(self, text, title=None, status=200):
        return self.visitor.open(self.links(title)[text], status)

    def form(self, button, picks=(), **values):
        """The address and the fields that pressing the button sends. `picks` are the places of the ticked rows."""
        (pressed,) = (each for each in self.soup.select("form[method=post] button") if words(each).startswith(button))
        form = pressed.find_parent("form")
        fields = {"do": pressed["value"], "pick": [form.select("[name=pick]")[place]["value"] for place in picks]}
        for field in form.select("input, select, textarea"):
            if field["name"] == "pick":
                fields["pick"] += [field["value"]] if field["type"] == "hidden" else []
            elif field.name == "select":
                fields[field["name"]] = (field.select_one("[selected]") or field.option).text
            elif field.name == "textarea":
                fields[field["name"]] = field.text.removeprefix("\n").replace("\n", "\r\n")
            elif field.get("type") != "checkbox" or field.has_attr("checked"):
                fields[field["name"]] = field["value"]
        assert values.keys() <= {field["name"] for field in form.select("[name]")}
        return form["action"], {name: value for name, value in (fields | values).items() if value is not None}

    def press(self, button, picks=(), status=200, **values):
        action, fields = self.form(button, picks, **values)
        return Seen(self.visitor, self.visitor.client.post(action, data=fields), status)


def state(visitor):
    return visitor.open("overview").rows("Checked tables", "state")


def attention(visitor, address="overview"):
    return visitor.open(address).rows("Needs attention", "kind", "where", "what")
