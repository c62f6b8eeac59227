package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.LoadException;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.prefab.Template.Child;
import dev.colonnade.internal.util.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks that each reference names children that exist. It does so again for every template that
 * inherits the reference, since that may have removed them.
 */
final class ReferenceCheck {
  // Many templates that extend one large base would otherwise take quadratic time and memory.
  private static final int MAX_LINKS = 2_000_000;

  private final Map<Template, Links> checked = new HashMap<>();
  private long total;

  /** A reference, and how far above some template it turns to go down. */
  private record Link(Reference reference, int ups) {}

  /** Those of a template's own components, and those of its descendants that come up to it. */
  private record Links(Set<Link> own, Set<Link> fromBelow) {}

  /** Takes a template after its base and its children. */
  void check(Template template, String subject, String file, JsonNode definition) {
    if (!template.refers()) {
      return;
    }
    Links links = new Links(new LinkedHashSet<>(), new LinkedHashSet<>());
    for (PrefabPart part : template.referringParts) {
      part.forEachReference(reference -> add(links.own, reference, reference.ups, definition));
    }
    Links earlier = checked.get(template.earlier);
    if (earlier != null) {
      earlier.fromBelow.forEach(link -> add(links.fromBelow, link.reference, link.ups, definition));
    }
    for (Child child : template.children) {
      for (Link link : linksOf(child.template())) {
        add(links.fromBelow, link.reference, link.ups - 1, definition);
      }
    }
    checked.put(template, links);
    String place = subject + " (" + file + ", line " + definition.line() + ")";
    for (Link link : linksOf(template)) {
      if (link.ups == 0) {
        follow(link.reference, template, place);
      }
    }
  }

  /** Counts references or inherited children towards the limit. */
  void count(int links, JsonNode node) {
    total += links;
    if (total > MAX_LINKS) {
      throw node.refuse(
          "The prefabs have more references and inherited children than the limit of "
              + MAX_LINKS
              + ", counted for each template that has them. Give their bases fewer.");
    }
  }

  private void add(Set<Link> links, Reference reference, int ups, JsonNode definition) {
    count(1, definition);
    if (ups >= 0 && !reference.names.isEmpty()) {
      links.add(new Link(reference, ups));
    }
  }

  private List<Link> linksOf(Template template) {
    List<Link> all = new ArrayList<>();
    Links links = checked.get(template);
    if (links != null) {
      all.addAll(links.own);
      all.addAll(links.fromBelow);
    }
    return all;
  }

  private static void follow(Reference reference, Template from, String subject) {
    Template at = from;
    for (int step = 0; step < reference.names.size(); step++) {
      Template child = at.named.get(reference.names.get(step));
      if (child == null) {
        throw unknownChild(reference, step, at, subject);
      }
      at = child;
    }
  }

  private static LoadException unknownChild(
      Reference reference, int step, Template parent, String subject) {
    List<String> known = new ArrayList<>(parent.named.keySet());
    boolean isFirst = step == 0 && reference.ups == 0;
    if (isFirst) {
      known.addAll(List.of(Reference.PARENT, Reference.ROOT));
    }
    return reference
        .node
        .refuse(
            String.format(
                "%s has no child %s, which %s needs. %s%s",
                subject,
                Refusal.quote(String.join("/", reference.names.subList(0, step + 1))),
                Refusal.quote(reference.node.text()),
                Names.suggestion(reference.names.get(step), known),
                isFirst ? " A sibling is written like \"@parent/shield\"." : ""))
        .in(reference.file);
  }
}
