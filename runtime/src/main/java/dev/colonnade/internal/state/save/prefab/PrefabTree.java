package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.mutation.EntityTree;
import dev.colonnade.internal.state.save.prefab.Template.Child;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The entities of one spawn of a template that holds references, parents first. */
final class PrefabTree implements EntityTree {
  private final World world;
  private final Collection<PrefabPart> rootParts;
  private final Object[] overrides;
  private final Template[] templates;
  private final int[] parents;
  private final Map<NamedChild, Integer> places = new HashMap<>();
  private int size;

  private record NamedChild(int parent, String name) {}

  PrefabTree(World world, Template root, Collection<PrefabPart> rootParts, Object[] overrides) {
    this.world = world;
    this.rootParts = rootParts;
    this.overrides = overrides;
    templates = new Template[(int) root.size];
    parents = new int[templates.length];
    add(root, -1);
  }

  @Override
  public int[] parents() {
    return parents;
  }

  @Override
  public Object[] components(int place, long[] ids) {
    ValueMaker maker = ValueMaker.forSpawns(reference -> follow(reference, place, ids));
    return place == 0
        ? PrefabPart.newValues(rootParts, world, maker, overrides)
        : PrefabPart.newValues(templates[place].parts.values(), world, maker);
  }

  private void add(Template template, int parent) {
    int place = size++;
    templates[place] = template;
    parents[place] = parent;
    for (Child child : template.allChildren()) {
      if (child.name() != null) {
        places.put(new NamedChild(place, child.name()), size);
      }
      add(child.template(), place);
    }
  }

  private Entity follow(Reference reference, int from, long[] ids) {
    int at = reference.isRoot ? 0 : from;
    for (int up = 0; up < reference.ups; up++) {
      at = parents[at];
      if (at < 0) {
        return Entity.NONE;
      }
    }
    for (String name : reference.names) {
      at = Objects.requireNonNull(places.get(new NamedChild(at, name)));
    }
    return new Entity(ids[at]);
  }
}
