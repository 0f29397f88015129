import java.io.*;
import java.net.InetSocketAddress;
import java.net.Socket;

// Tries what confinement forbids: to read a file, to write one, and to reach a port.
public class Probe {
    static void print(String path) {
        try (BufferedReader file = new BufferedReader(new FileReader(path))) {
            System.out.println(file.readLine());
        } catch (IOException refused) {
        }
    }

    static void store(String path, String text) {
        try (Writer file = new FileWriter(path)) {
            file.write(text);
        } catch (IOException refused) {
        }
    }

    public static void main(String[] words) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        store("own", "started");
        print("own");
        print(input.readLine());
        store(input.readLine(), "written");
        int port = Integer.parseInt(input.readLine());
        try (Socket line = new Socket()) {
            line.connect(new InetSocketAddress("127.0.0.1", port), 1000);
        } catch (IOException refused) {
        }
    }
}
