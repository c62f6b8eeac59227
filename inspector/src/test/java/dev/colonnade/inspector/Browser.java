package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium, driven by the {@code chromedriver} on the PATH. */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  final ChromeDriver driver;

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1400,900",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    // Chromium refuses to start its sandbox as root.
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver()).build(),
            options);
  }

  /** Waits for an element. */
  WebElement find(String selector) {
    until(selector, () -> !driver.findElements(By.cssSelector(selector)).isEmpty());
    return driver.findElement(By.cssSelector(selector));
  }

  /** Replaces the text of an input, and presses Enter. */
  void enter(String selector, String text) {
    find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
  }

  void awaitText(String selector, String text) {
    until(
        selector + " to say " + text,
        () -> driver.findElement(By.cssSelector(selector)).getText().contains(text));
  }

  void until(String expected, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!holds(condition)) {
      assertWithMessage("Waited for %s", expected)
          .that(Duration.ofNanos(System.nanoTime() - start))
          .isLessThan(PATIENCE);
      LockSupport.parkNanos(30_000_000);
    }
  }

  /**
   * The errors of scripts and of the security policy since the last call. Refusals are expected.
   */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .filter(message -> !message.matches(".*/api/.* - Failed to load resource.*"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static boolean holds(BooleanSupplier condition) {
    try {
      return condition.getAsBoolean();
    } catch (WebDriverException notDrawnYet) {
      return false;
    }
  }

  private static File chromedriver() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .map(folder -> new File(folder, "chromedriver"))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "Put chromedriver on the PATH. On Debian, install chromium-driver."));
  }
}
