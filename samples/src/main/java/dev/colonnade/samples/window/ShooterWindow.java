package dev.colonnade.samples.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.samples.shooter.ShooterConfig;
import dev.colonnade.samples.shooter.data.Controls;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/** Opens the playable shooter: turns keys into actions on a {@link Match}, and draws it. */
public final class ShooterWindow extends ApplicationAdapter {
  static final int WIDTH = 1280;
  static final int HEIGHT = 720;

  private static final ShooterConfig BATTLE = new ShooterConfig(7, 900, 270);

  private final Match match = new Match(BATTLE, Path.of("shooter.save"));
  private final Timings timings = new Timings();
  private final boolean inspected;
  private @Nullable Display display;
  private @Nullable Inspector inspector;
  private boolean paused;
  private boolean showTimings;

  /** What can be made only once there is an OpenGL context. */
  private record Display(Pen pen, Scene scene, Hud hud) {}

  private ShooterWindow(boolean inspected) {
    this.inspected = inspected;
  }

  /** With the argument {@code --inspect}, it prints the address of an inspector. */
  public static void main(String[] args) {
    if (System.getProperty("os.name", "").startsWith("Mac")) {
      // Otherwise macOS needs the JVM to be started with -XstartOnFirstThread.
      Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
    }
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Colonnade shooter");
    window.setWindowedMode(WIDTH, HEIGHT);
    window.setBackBufferConfig(8, 8, 8, 8, 0, 0, 4);
    window.setForegroundFPS(240);
    window.disableAudio(true);
    // The constructor runs the game, and returns when the window closes.
    new Lwjgl3Application(new ShooterWindow(List.of(args).contains("--inspect")), window);
  }

  @Override
  public void create() {
    inspect();
    Pen pen = new Pen();
    display = new Display(pen, new Scene(pen), new Hud(pen));
    Gdx.input.setInputProcessor(
        new InputAdapter() {
          @Override
          public boolean keyDown(int key) {
            press(key);
            return true;
          }
        });
  }

  @Override
  public void render() {
    Display display = Objects.requireNonNull(this.display);
    float delta = Gdx.graphics.getDeltaTime();
    String banner = "";
    if (inspector != null) {
      inspector.poll();
    }
    if (held(Keys.BACKSPACE, Keys.Z)) {
      match.rewind(delta);
      banner = "<< REWINDING";
    } else if (paused || (inspector != null && inspector.isPaused("tick"))) {
      banner = "PAUSED";
    } else {
      match.advance(delta, controls());
    }
    display.scene().draw(match.world(), match.lag());
    display.hud().draw(match.world(), banner, showTimings ? timings.of(match.world()) : List.of());
  }

  @Override
  public void dispose() {
    if (inspector != null) {
      inspector.close();
    }
    match.close();
    if (display != null) {
      display.pen().dispose();
      display.hud().dispose();
    }
  }

  private void press(int key) {
    switch (key) {
      case Keys.ESCAPE -> Gdx.app.exit();
      case Keys.P -> paused = !paused;
      case Keys.R -> {
        match.restart();
        inspect();
      }
      case Keys.TAB -> showTimings = !showTimings;
      case Keys.F5 -> announce(match.save());
      case Keys.F9 -> announce(match.load());
      case Keys.NUM_1 -> Rule.DAMAGE.toggle(match.world());
      case Keys.NUM_2 -> Rule.COLLISIONS.toggle(match.world());
      case Keys.NUM_3 -> Rule.AI.toggle(match.world());
      default -> {}
    }
  }

  /** An inspector belongs to one world, so each battle gets its own. */
  private void inspect() {
    if (inspector != null) {
      inspector.close();
    }
    if (inspected) {
      inspector = Inspector.start(match.world());
      System.out.println("The inspector is at " + inspector.uri());
    }
  }

  private void announce(String message) {
    Objects.requireNonNull(display).hud().announce(message);
  }

  private static Controls controls() {
    return new Controls(
        axis(held(Keys.LEFT, Keys.A), held(Keys.RIGHT, Keys.D)),
        axis(held(Keys.UP, Keys.W), held(Keys.DOWN, Keys.S)),
        Gdx.input.isKeyPressed(Keys.SPACE));
  }

  private static int axis(boolean positive, boolean negative) {
    return (positive ? 1 : 0) - (negative ? 1 : 0);
  }

  private static boolean held(int key, int alternative) {
    return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(alternative);
  }
}
