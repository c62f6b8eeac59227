package dev.colonnade.internal.state;

import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.schedule.PostQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The work that the world itself has posted. Clearing the world leaves it, since a system may post
 * the building of a level and then clear the old one.
 */
public record PostState(PostQueue posts) implements State<PostQueue.Image> {
  @Override
  public Supplier<PostQueue.Image> prepareCapture(PostQueue.@Nullable Image reuse) {
    return posts::capture;
  }

  @Override
  public Runnable prepareRestore(PostQueue.Image image) {
    return () -> posts.restore(image);
  }

  @Override
  public void freeze(FrozenState frozen) {
    frozen.addSchedulerField("", "postedJobs", posts.ownCount());
  }

  @Override
  public void trim() {
    posts.trim();
  }
}
