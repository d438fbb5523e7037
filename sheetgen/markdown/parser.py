"""CommonMark with tables, and the rules of syntax/ on top of it."""

from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sheetgen.load.marks import front_setting
from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.lines import Heading, Passage
from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax import AFTER, BEFORE, PLUGINS, WRITE, footnotes, links, typography
from sheetgen.markdown.tree import Node, add_tokens
from sheetgen.markdown.writer import Writer
from sheetgen.model import limits
from sheetgen.model.problems import Place, Problems

#: A list takes two levels, and its paragraphs one more. Boxes come on top of these.
_DEEPEST = 2 * limits.NESTING + 1


@lru_cache(maxsize=8)
def _parser(language: str) -> MarkdownIt:
    # The parser silently drops what lies past `maxNesting`, so that is beyond what we refuse.
    options = {"maxNesting": _DEEPEST + limits.NESTING + 4, "tasklists": True}
    parser = MarkdownIt("js-default", options)
    for plugin in PLUGINS:
        parser.use(plugin)
    return parser.use(typography.plugin, language)


def read_blocks(
    context: MarkdownContext,
    passage: Passage,
    problems: Problems,
    *,
    gm: bool,
    embeds: tuple[Heading, ...] = (),
) -> list[Node]:
    """Parses and resolves one file, for the GM's edition or the players'."""

    def read(other: Passage, within: tuple[Heading, ...]) -> list[Node]:
        return read_blocks(context, other, problems, gm=gm, embeds=within)

    lines = passage.lines
    if not gm:
        # An empty line would end a table.
        lines = [line.for_players() for line in lines if not line.is_gm_row]
    environment = {"lines": lines, "file": passage.source.text}
    language = front_setting(passage.source.text, "lang") or context.game.rules.language
    tokens = _parser(language).parse("\n".join(line.text for line in lines), environment)
    for token in tokens:
        if token.map and _depth(token) - (line := lines[token.map[0]]).depth > _DEEPEST:
            message = f"lists, quotes or emphasis are nested past the limit of {limits.NESTING}"
            problems.extend(passage.problems)
            problems.error(Place(str(passage.source.path), line.number), message)
            return []
    tree = Node("root")
    add_tokens(tree, tokens)
    own = Problems(passage.problems)
    resolver = Resolver(context, passage.source, lines, own, BEFORE, AFTER, read, embeds)
    resolver.resolve_children(tree)
    footnotes.join_calls(resolver)
    links.report_dead_links(resolver)
    problems.extend(resolver.problems)
    return tree.children


def _depth(token: Token) -> int:
    return token.level + (max(map(_depth, token.children)) if token.children else 0)


def new_writer(context: MarkdownContext) -> Writer:
    """A writer for one page, with every rule of syntax/."""
    return Writer(context, _parser(context.game.rules.language), WRITE, context.room)
