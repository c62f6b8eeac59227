package dev.colonnade.inspector;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The JDK's HTTP server on the loopback address, with a bounded set of daemon threads. */
final class Server {
  static final String ADDRESS = "127.0.0.1";
  static final String THREAD_NAME = "colonnade-inspector";

  // More than may wait for the world, so that there are threads left to say so.
  static final int THREADS = WorldThread.MAX_WAITING + 8;
  static final int QUEUED = 64;

  private final ThreadPoolExecutor workers =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          10,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(QUEUED),
          Server::newThread);
  private final ScheduledThreadPoolExecutor deadlines =
      new ScheduledThreadPoolExecutor(1, Server::newThread);
  private final AtomicBoolean closed = new AtomicBoolean();
  private final Duration requestTime;
  private final HttpServer http;
  private final URI uri;

  @SuppressWarnings("AddressSelection") // It is a literal address, which names no other.
  Server(Api api, WorldThread worldThread, Duration requestTime) {
    this.requestTime = requestTime;
    try {
      http = HttpServer.create(new InetSocketAddress(ADDRESS, 0), QUEUED);
    } catch (IOException e) {
      throw new UncheckedIOException("The inspector cannot open a port on " + ADDRESS + ".", e);
    }
    int port = http.getAddress().getPort();
    Admission admission = new Admission(port);
    uri = URI.create("http://" + ADDRESS + ":" + port + "/?token=" + admission.token);
    deadlines.setRemoveOnCancelPolicy(true);
    workers.allowCoreThreadTimeOut(true);
    http.setExecutor(this::runWithDeadline);
    http.createContext("/", new RequestHandler(admission, api, worldThread));
    // The server's own thread is a daemon only if a daemon starts it.
    CompletableFuture.runAsync(http::start, workers).join();
  }

  URI uri() {
    return uri;
  }

  void close() {
    if (closed.compareAndSet(false, true)) {
      http.stop(0);
      workers.shutdownNow();
      deadlines.shutdownNow();
    }
  }

  /** The JDK's server would wait for ever for a slow client. An interrupt closes its connection. */
  private void runWithDeadline(Runnable exchange) {
    workers.execute(
        () -> {
          FutureTask<Boolean> task = new FutureTask<>(exchange, true);
          Future<?> deadline =
              deadlines.schedule(
                  () -> task.cancel(true), requestTime.toMillis(), TimeUnit.MILLISECONDS);
          task.run();
          deadline.cancel(false);
        });
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, THREAD_NAME);
    thread.setDaemon(true);
    return thread;
  }
}
