package dev.solverkit.exec.worker;

import dev.solverkit.exec.data.Content;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The host's message. If {@code fresh}, the call gets a class loader of its own; if not, the one that is kept for its task. */
public record Request(Task task, boolean fresh, List<Content> arguments) implements Link.Message {
    @Override
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(task.name());
        out.writeBoolean(fresh);
        out.writeByte(arguments.size());
        for (Content argument : arguments) {
            argument.writeTo(out);
        }
    }

    static Request readFrom(DataInputStream in) throws IOException {
        Task task = Task.valueOf(in.readUTF());
        boolean fresh = in.readBoolean();
        List<Content> arguments = new ArrayList<>();
        for (int left = in.readByte(); left > 0; left--) {
            arguments.add(Content.readFrom(in));
        }
        return new Request(task, fresh, arguments);
    }
}
