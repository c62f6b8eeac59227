package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.inspector.Session.id;

import dev.colonnade.Entity;
import dev.colonnade.inspector.Town.Bag;
import dev.colonnade.inspector.Town.Counters;
import dev.colonnade.inspector.Town.Follows;
import dev.colonnade.inspector.Town.Health;
import dev.colonnade.inspector.Town.Name;
import dev.colonnade.inspector.Town.Position;
import dev.colonnade.inspector.Town.Purse;
import dev.colonnade.inspector.Town.Stunned;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/**
 * The page in a real browser. Its name keeps it out of {@code mvn verify}; {@code .ci/run} names
 * it.
 */
final class PageIT {
  private static final String MARKUP =
      "<img src=x onerror=\"document.title='run'\"><b id=made>&amp;</b>";
  private static Browser browser;

  private final Town town = ChunkedTown.create();
  private final Session session = new Session(town, Limits.STANDARD);
  private final Entity ada =
      town.spawn(new Name("Ada"), new Health(90), new Position(0, 0), new Purse(0, (byte) 0));
  private final Entity bram =
      town.spawn(
          new Name("Bram"), new Health(3), new Position(0, 0), new Stunned(), new Follows(ada));
  private final ScheduledExecutorService game = Executors.newSingleThreadScheduledExecutor();
  private Future<?> frames;

  @BeforeAll
  static void openBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void closeBrowser() {
    browser.close();
  }

  @BeforeEach
  void play() {
    Runnable frame =
        () -> {
          town.update(1);
          town.draw();
        };
    frames = game.scheduleWithFixedDelay(frame, 0, 20, TimeUnit.MILLISECONDS);
  }

  @AfterEach
  void stop() {
    browser.driver.get("about:blank");
    inGame(
        () -> {
          frames.cancel(false);
          session.close();
          return true;
        });
    game.shutdown();
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void entityIsFoundAndEdited() {
    open("");
    browser.enter("[name=where]", "Health.points < 10");
    browser.awaitText(".total", "1 entity");
    browser.find(".hit a").click();
    assertThat(browser.driver.getCurrentUrl()).contains("#/entities/" + id(bram));

    browser.enter("[aria-label='Health.points']", "many");
    browser.awaitText(".field:has([aria-label='Health.points']) + .problem", "must be a number");
    assertThat(inGame(() -> town.get(bram, Health.class).points())).isEqualTo(3);
    browser.enter("[aria-label='Health.points']", "7");
    browser.until("the edit", () -> inGame(() -> town.get(bram, Health.class).points()) == 7);

    browser.find(".field:has([aria-label='Follows.leader']) a").click();
    browser.awaitText(".relations", id(bram) + " Follows.leader");
    browser.enter("[aria-label='Purse.coins']", "9007199254740993");
    browser.until(
        "the edit", () -> inGame(() -> town.get(ada, Purse.class).coins()) == 9007199254740993L);
    browser.driver.navigate().refresh();
    assertThat(browser.find("[aria-label='Purse.coins']").getDomProperty("value"))
        .isEqualTo("9007199254740993");
  }

  @Test
  void whyShowsTheReasonForASkip() {
    open("#/entities/" + id(bram));
    browser.awaitText(".detail", "Bram");

    browser.find("body").sendKeys("2");

    browser.awaitText(".skips", "Sim.walk");
    assertThat(browser.find(".skips tbody tr").getText()).contains("Stunned");
    assertThat(browser.find(".visits").getText()).contains("Sim.look");
  }

  @Test
  void whyTakesAnIdAsPrefabsSpellIt() {
    open("#/why");

    browser.enter("[name=id]", "@" + id(bram));

    browser.awaitText(".skips", "Sim.walk");
  }

  @Test
  void systemIsSwitchedOff() {
    open("#/systems?schedule=update");
    browser.awaitText(".reason", "Position");
    browser.until(
        "three charts", () -> browser.driver.findElements(By.tagName("canvas")).size() >= 3);

    browser.find("[role=switch][aria-label='Sim.walk']").sendKeys(Keys.SPACE);

    browser.awaitText("tr.off", "Sim.walk");
    assertThat(inGame(() -> town.systems().isEnabled("Sim.walk"))).isFalse();
  }

  @Test
  void scheduleIsPausedSteppedAndRewound() {
    open("#/time?schedule=update");
    browser.find("#pause").click();
    browser.awaitText("#pause", "Resume");
    browser.find("#keep").click();
    browser.find(".scrubber");
    int start = (int) x();
    int drawn = inGame(() -> town.resource(Counters.class).frames);

    for (int step = 1; step <= 2; step++) {
      browser.find("#step").click();
      browser.awaitText("#position", "at step " + (start + step));
    }
    browser.awaitText(".changes", "What step " + (start + 2));
    assertThat(browser.find(".changes tbody tr").getText()).contains("Position.x");
    assertThat(x()).isEqualTo(start + 2f);
    assertThat(inGame(() -> town.resource(Counters.class).frames)).isGreaterThan(drawn);

    browser.find(".scrubber input").sendKeys(Keys.HOME);
    browser.until("the rewind", () -> x() == start);
  }

  @Test
  void markupInAStringStaysText() {
    Entity odd =
        inGame(
            () ->
                town.spawn(
                    new Name(MARKUP),
                    new Bag(List.of(), Map.of(MARKUP, 1)),
                    town.variant(Health.class, "<i id=made>").of(new Health(1))));
    open("#/entities/" + id(odd));

    assertThat(browser.find("[aria-label='Name.text']").getDomProperty("value")).isEqualTo(MARKUP);
    browser.awaitText(".results", "<img src=x");
    browser.awaitText(".detail", "Health#<i id=made>");
    assertThat(browser.driver.findElements(By.cssSelector("#made, main img"))).isEmpty();
    browser.find("body").sendKeys("4");
    browser.awaitText("table", "Health#<i id=made>");
    assertThat(browser.driver.findElements(By.cssSelector("#made, main img"))).isEmpty();
  }

  @Test
  void pageSaysWhenTheGameHasStoppedOrGone() {
    open("");
    browser.awaitText(".connection", "live");

    frames.cancel(false);
    browser.awaitText(".outage", "has stopped");
    session.inspector.close();
    browser.awaitText(".outage", "has gone");
  }

  private void open(String address) {
    browser.driver.get(session.inspector.uri() + address);
  }

  private float x() {
    return inGame(() -> town.get(ada, Position.class).x());
  }

  private <T> T inGame(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, game).join();
  }
}
