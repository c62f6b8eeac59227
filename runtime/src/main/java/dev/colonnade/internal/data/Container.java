package dev.colonnade.internal.data;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/** The JDK's usual classes of collections and maps, which come back as themselves. */
@SuppressWarnings({"rawtypes", "unchecked", "JdkObsolete", "NonApiType"})
public enum Container {
  // Of those that a declared type allows, the first stands in for an unusual class. It keeps order.
  ARRAY_LIST("ArrayList", ArrayList.class),
  LINKED_HASH_SET("LinkedHashSet", LinkedHashSet.class),
  ARRAY_DEQUE("ArrayDeque", ArrayDeque.class),
  LINKED_HASH_MAP("LinkedHashMap", LinkedHashMap.class),
  HASH_MAP("HashMap", HashMap.class),
  HASH_SET("HashSet", HashSet.class),
  LINKED_LIST("LinkedList", LinkedList.class),
  TREE_SET("TreeSet", TreeSet.class),
  TREE_MAP("TreeMap", TreeMap.class),
  ENUM_SET("EnumSet", EnumSet.class),
  ENUM_MAP("EnumMap", EnumMap.class),
  PRIORITY_QUEUE("PriorityQueue", PriorityQueue.class),
  VECTOR("Vector", Vector.class),
  STACK("Stack", Stack.class);

  private static final Container[] ALL = values();

  /** Its name in files. */
  public final String label;

  private final Class<?> type;

  Container(String label, Class<?> type) {
    this.label = label;
    this.type = type;
  }

  /**
   * What a field gets if nothing says otherwise: the declared class, or the first that it allows.
   */
  public static Container defaultFor(TypeSchema schema) {
    Container first = null;
    for (Container container : ALL) {
      if (container.type == schema.type) {
        return container;
      }
      first = first == null && container.suits(schema) ? container : first;
    }
    return Objects.requireNonNull(first);
  }

  /** The class of a value, or else one that can stand in for it. */
  public static Container of(TypeSchema schema, Object value) {
    for (Container container : ALL) {
      if (container.type == value.getClass() && container.suits(schema)) {
        return container;
      }
    }
    if (value instanceof EnumSet && ENUM_SET.suits(schema)) {
      return ENUM_SET;
    }
    Container alike =
        value instanceof Set
            ? LINKED_HASH_SET
            : value instanceof Map
                ? LINKED_HASH_MAP
                : value instanceof List
                    ? ARRAY_LIST
                    : value instanceof Queue ? ARRAY_DEQUE : ARRAY_LIST;
    return alike.suits(schema) ? alike : defaultFor(schema);
  }

  /** The class that a file names, if the field allows it; otherwise the field's default. */
  public static Container named(TypeSchema schema, String label) {
    for (Container container : ALL) {
      if (container.label.equals(label) && container.suits(schema)) {
        return container;
      }
    }
    return defaultFor(schema);
  }

  /** What orders a sorted container, unless that is the natural order. */
  public static @Nullable Comparator<Object> comparatorOf(Object value) {
    return value instanceof SortedSet set
        ? set.comparator()
        : value instanceof SortedMap map
            ? map.comparator()
            : value instanceof PriorityQueue queue ? queue.comparator() : null;
  }

  /** Whether a value is of exactly one of these classes. */
  static boolean isUsual(Object value) {
    for (Container container : ALL) {
      if (container.type == value.getClass()) {
        return true;
      }
    }
    return false;
  }

  /** Empties a collection or a map. */
  static void clear(Object container) {
    if (container instanceof Map<?, ?> map) {
      map.clear();
    } else {
      ((Collection<?>) container).clear();
    }
  }

  public boolean suits(TypeSchema schema) {
    return schema.type.isAssignableFrom(type)
        && (this != ENUM_SET || schema.element().kind == TypeSchema.Kind.ENUM)
        && (this != ENUM_MAP || schema.key().kind == TypeSchema.Kind.ENUM);
  }

  public boolean isSorted() {
    return this == TREE_SET || this == TREE_MAP || this == PRIORITY_QUEUE;
  }

  /** An empty collection or map, with room for some items. */
  public Object create(TypeSchema schema, int size, @Nullable Comparator<Object> order) {
    int buckets = size + size / 3 + 1;
    return switch (this) {
      case ARRAY_LIST -> new ArrayList<>(size);
      case LINKED_HASH_SET -> new LinkedHashSet<>(buckets);
      case ARRAY_DEQUE -> new ArrayDeque<>(size);
      case LINKED_HASH_MAP -> new LinkedHashMap<>(buckets);
      case HASH_MAP -> new HashMap<>(buckets);
      case HASH_SET -> new HashSet<>(buckets);
      case LINKED_LIST -> new LinkedList<>();
      case TREE_SET -> new TreeSet<>(order);
      case TREE_MAP -> new TreeMap<>(order);
      case ENUM_SET -> EnumSet.noneOf((Class) schema.element().type);
      case ENUM_MAP -> new EnumMap(schema.key().type);
      case PRIORITY_QUEUE -> new PriorityQueue<>(order);
      case VECTOR -> new Vector<>();
      case STACK -> new Stack<>();
    };
  }
}
