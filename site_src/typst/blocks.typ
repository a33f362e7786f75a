// Draws the blocks that printing/blocks.py prepares. Strings are only ever shown, never evaluated.
#import "theme.typ": *

#let draw(nodes, c) = for (at, node) in nodes.enumerate() {
  if type(node) == str { literal(node); continue }
  let t = node.t
  // Lines sit close to each other, but not to a paragraph.
  if at > 0 and type(nodes.at(at - 1)) != str and (nodes.at(at - 1).t, t) in (("p", "line"), ("line", "p")) { v(0.7em, weak: true) }
  if t == "table" {
    let cells(row) = row.c.map(cell => draw(cell.c, c))
    let head = if node.head != none { cells(node.head).map(text.with(weight: 700, fill: c.accent)) } else { () }
    context {
      set text(font: sans, size: calc.min(text.size, node.size * 1pt))
      block(above: 0.8em, below: 0.9em, table(
        columns: node.widths.map(share => share * 1fr),
        align: node.numeric.map(numeric => if numeric { center } else { left }).map(side => side + top),
        inset: (x: 0.3em, y: 0.27em),
        stroke: (_, y) => (top: if y <= 1 { 0.6pt + c.accent }),
        fill: (_, y) => if calc.even(y) and y > 0 { c.wash },
        ..if head != () { (table.header(..head),) },
        ..node.c.map(cells).flatten(),
        table.hline(stroke: 0.6pt + c.accent),
      ))
    }
    continue
  }
  if t == "ul" or t == "ol" {
    for (index, item) in node.c.enumerate() {
      let marker = if t == "ul" [•] else [#(node.start + index).]
      if item.at("continued", default: false) { marker = none }
      block(above: if index == 0 { 0.6em } else { 0.38em }, below: if index + 1 == node.c.len() { 0.7em } else { 0.38em }, grid(
        columns: (node.indent * 1em, 1fr), text(fill: c.accent, weight: 700, marker), draw(item.c, c),
      ))
    }
    continue
  }
  if t == "cells" {
    block(above: 0.45em, below: 0.7em, breakable: false, grid(
      columns: (1fr,) * node.c.len(), column-gutter: 0.3em, inset: (x: 0.1em, y: 0.35em), align: center,
      fill: c.wash, stroke: (top: 0.9pt + c.accent, rest: 0.3pt + c.accent),
      ..node.c.map(cell => {
        block(below: 0.22em, text(font: sans, weight: 700, size: 1.55em, literal(cell.value)))
        text(font: sans, size: node.size * 1pt, weight: 500, fill: c.accent, literal(cell.label))
      }),
    ))
    continue
  }
  if t == "pairs" {
    block(above: 0.1em, below: 0.1em, breakable: false, grid(
      columns: (1fr,) * node.across, column-gutter: 0.25em, inset: (x: 1.8pt, y: 0.06em), align: horizon,
      ..node.c.map(cell => grid.cell(fill: c.wash, stroke: (left: 0.9pt + c.accent), grid(
        columns: (1fr, auto), column-gutter: 1pt,
        text(font: sans, weight: 500, size: node.size * 1pt, fill: c.accent, literal(cell.label)),
        text(font: sans, weight: 700, size: 1.12em, literal(cell.value)),
      ))),
    ))
    continue
  }
  let body = draw(node.c, c)
  if t == "p" { par([#body]) }
  else if t == "strong" { text(weight: 700, [#body]) }
  else if t == "em" { emph([#body]) }
  else if t == "label" { text(font: sans, weight: 700, fill: c.accent, [#body]) }
  else if t == "panel" {
    let strong = node.role == "does"
    block(
      width: 100%, above: 0.45em, below: 0.85em, inset: (left: 0.6em, right: 0.35em, y: 0.45em),
      fill: if strong { c.wash },
      stroke: if strong { (left: 1.8pt + c.accent) } else { (left: 1.8pt + c.accent, rest: 0.35pt + c.accent) },
      {
        set text(font: sans)
        set par(spacing: 0.45em)
        if node.label != "" { block(sticky: true, below: 0.32em, caps(node.label, 6.5pt, c.accent)) }
        body
      },
    )
  }
  else if t == "line" { block(above: 0.4em, below: 0.4em, text(font: sans, [#body])) }
  else if t == "run-in" {
    set par(leading: 0.18em)
    block(width: 100%, above: 0.35em, below: 0.35em, inset: (bottom: 0.15em), stroke: (bottom: 0.35pt + hairline), text(font: sans, [#body]))
  }
  else if t == "h" { block(sticky: true, above: 0.95em, below: 0.4em, text(weight: 700, size: 1.1em, fill: c.accent, [#body])) }
  else if t == "rubric" {
    block(
      sticky: true, width: 100%, above: 0.7em, below: 0.3em, inset: (bottom: 0.12em), stroke: (bottom: 0.35pt + c.accent),
      text(font: sans, weight: 700, size: 0.85em, tracking: 0.06em, fill: c.accent, upper([#body])),
    )
  }
  else if t == "basis" { text(font: sans, size: 0.85em, fill: muted, [#basis-mark(node.basis, 0.55em, muted)~#body]) }
  else if t == "tick" {
    let square = box(height: 1em, baseline: 0.2em, stroke: 0.4pt + ink, radius: 0.12em, align(horizon + center, stack(
      box(width: 1em), if node.within != "" { pad(x: 0.2em, text(size: 0.85em, fill: muted, node.within)) },
    )))
    if node.beside == "" { square } else { box(inset: (right: 0.35em), square + h(0.25em) + literal(node.beside)) }
  }
  else if t == "quote" { block(inset: (left: 0.7em, y: 0.1em), stroke: (left: 0.6pt + c.accent), emph([#body])) }
  else if t == "code" { text(font: sans, weight: 500, ligatures: false, [#body]) }
  else if t == "pre" { block(width: 100%, inset: 0.4em, fill: c.wash, text(font: sans, ligatures: false, [#body])) }
  else if t == "ref" { link(label("entry:" + node.id), [#text(fill: c.accent, [#body])#label("mention:" + node.id)]) }
  else if t == "jump" { link(label("page:" + node.to), text(fill: c.accent, [#body])) }
  else if t == "anchor" [#metadata(none)#label("page:" + node.id)]
  else if t == "link" { link(node.href, underline(stroke: 0.3pt + c.accent, offset: 0.15em, [#body])) }
  else if t == "br" { linebreak() }
  else if t == "hr" { block(line(length: 100%, stroke: 0.4pt + hairline)) }
  else { body }
}
