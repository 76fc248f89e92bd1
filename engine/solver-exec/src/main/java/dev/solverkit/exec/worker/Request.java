package dev.solverkit.exec.worker;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.plugin.Task;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The host's message to a worker: what to call, and with which contents. */
public record Request(Task task, Classes classes, List<Content> arguments) implements FramedChannel.Message {
    /** Which class loader the solver is called in. */
    public enum Classes {
        /** A new class loader, on a thread that ends after the call. */
        NEW,

        /**
         * The class loader that is kept for this task. A call that loads a class with static state makes the worker
         * unfit for another.
         */
        STATELESS,

        /** The class loader that is kept for this task, with whatever earlier calls left in its static fields. */
        KEPT
    }

    @Override
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(task.name());
        out.writeByte(classes.ordinal());
        out.writeByte(arguments.size());
        for (Content argument : arguments) {
            argument.writeTo(out);
        }
    }

    static Request readFrom(DataInputStream in) throws IOException {
        Task task = Task.valueOf(in.readUTF());
        Classes classes = Classes.values()[in.readByte()];
        List<Content> arguments = new ArrayList<>();
        for (int left = in.readByte(); left > 0; left--) {
            arguments.add(Content.readFrom(in));
        }
        return new Request(task, classes, arguments);
    }
}
