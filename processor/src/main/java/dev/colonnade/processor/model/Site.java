package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;

/**
 * Where an error goes. Elements go stale between rounds, so they are remembered by name.
 *
 * @param type the canonical name of a type
 * @param member one of its fields or methods, or empty
 * @param overload which method of that name, or {@link #NONE} for a field
 * @param parameter which parameter of the method, or {@link #NONE}
 */
public record Site(String type, String member, int overload, int parameter) {
  public static final int NONE = -1;

  /** For an error about the compilation as a whole. */
  public static final Site NOWHERE = new Site("", "", NONE, NONE);

  /** The site of a type itself. */
  public static Site of(ClassName type) {
    return new Site(type.canonicalName(), "", NONE, NONE);
  }

  /** The site of one of this type's fields. */
  public Site field(String name) {
    return new Site(type, name, NONE, NONE);
  }

  /** The site of one of this method's parameters. */
  public Site withParameter(int index) {
    return new Site(type, member, overload, index);
  }
}
