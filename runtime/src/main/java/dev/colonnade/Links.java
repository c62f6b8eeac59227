package dev.colonnade;

import java.util.List;

/**
 * Follows the {@code @Link} fields of a component backwards. Take it as a parameter, or get it from
 * {@link World#links}.
 *
 * <p>A system sees it as it was when the system started. It hides {@link Disabled} holders.
 *
 * @param <C> a component with at least one {@code @Link} field
 */
public interface Links<C> {
  /**
   * The entities whose component has a link to {@code target}, each once and in order of {@link
   * Entity#index}, in a list that never changes. Nothing links to {@link Entity#NONE}.
   */
  List<Entity> to(Entity target);
}
