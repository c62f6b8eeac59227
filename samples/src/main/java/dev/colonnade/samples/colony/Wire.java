package dev.colonnade.samples.colony;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;

/** One end of a TCP connection, which carries messages that each have their length in front. */
final class Wire {
  static final int TIMEOUT_MILLIS = 30_000;
  private static final int LONGEST_MESSAGE = 16 << 20;

  private final DataInputStream in;
  private final DataOutputStream out;

  Wire(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(TIMEOUT_MILLIS);
    in = new DataInputStream(socket.getInputStream());
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }

  void send(byte[] message) throws IOException {
    out.writeInt(message.length);
    out.write(message);
    out.flush();
  }

  /** Throws {@link EOFException} if the other end has closed. */
  byte[] receive() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > LONGEST_MESSAGE) {
      throw new IOException("No message has " + length + " bytes.");
    }
    byte[] message = new byte[length];
    in.readFully(message);
    return message;
  }
}
