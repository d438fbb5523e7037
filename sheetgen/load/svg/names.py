"""The elements and attributes of SVG that draw something. All others are left out."""

import re
from xml.etree.ElementTree import Element

SVG = "http://www.w3.org/2000/svg"
XLINK = "http://www.w3.org/1999/xlink"
XHTML = "http://www.w3.org/1999/xhtml"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHAPES = _words("path rect circle ellipse line polyline polygon")
TEXTS = _words("text tspan textPath")
#: These draw only where something links to them.
DEFINITIONS = _words(
    "defs symbol marker pattern clipPath mask filter linearGradient radialGradient"
)
_OTHERS = _words("""
    svg g a use switch image foreignObject stop
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
    feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence
""")
#: Diagram editors write their labels in these.
HTML = _words("""
    body div p span br hr b i u s em strong sub sup font img ul ol li h1 h2 h3 h4 h5 h6 pre code
    table thead tbody tr td th blockquote
""")
ELEMENTS = SHAPES | TEXTS | DEFINITIONS | _OTHERS | HTML

LINKS = ("href", f"{{{XLINK}}}href", "src")
ATTRIBUTES = _words("""
    x y x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy z width height d points pathLength rotate
    viewBox preserveAspectRatio transform transform-origin overflow display visibility opacity
    color fill fill-opacity fill-rule paint-order vector-effect shape-rendering image-rendering
    stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-dasharray stroke-dashoffset clip clip-path clip-rule clipPathUnits
    mask mask-type maskUnits maskContentUnits marker-start marker-mid marker-end markerUnits
    markerWidth markerHeight refX refY orient offset stop-color stop-opacity spreadMethod
    gradientUnits gradientTransform patternUnits patternContentUnits patternTransform
    font font-family font-size font-size-adjust font-stretch font-style font-variant font-weight
    text-anchor text-decoration text-rendering textLength lengthAdjust startOffset method spacing
    side letter-spacing word-spacing writing-mode direction unicode-bidi baseline-shift
    dominant-baseline alignment-baseline face size align colspan rowspan
    requiredFeatures requiredExtensions systemLanguage {http://www.w3.org/XML/1998/namespace}space
    filter filterUnits primitiveUnits color-interpolation color-interpolation-filters in in2 result
    mode type values operator k1 k2 k3 k4 stdDeviation edgeMode flood-color flood-opacity radius
    tableValues slope intercept amplitude exponent order kernelMatrix divisor bias targetX targetY
    preserveAlpha scale xChannelSelector yChannelSelector baseFrequency numOctaves seed stitchTiles
    lighting-color surfaceScale diffuseConstant specularConstant specularExponent azimuth
    elevation pointsAtX pointsAtY pointsAtZ limitingConeAngle
""")

URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*))\s*\)?""", re.IGNORECASE)


def address_in(url: re.Match[str]) -> str:
    """The address in a match of URL, without its quotes."""
    return "".join(url.groups("")).strip()


def tag_of(element: Element) -> str:
    """An element's name. One of an editor's own keeps its namespace, and so matches no name."""
    return element.tag.removeprefix(f"{{{SVG}}}").removeprefix(f"{{{XHTML}}}")
