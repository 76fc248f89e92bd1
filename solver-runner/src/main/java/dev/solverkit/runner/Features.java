package dev.solverkit.runner;

import static java.util.Objects.requireNonNull;

import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.ProvisionException;
import com.google.inject.spi.Message;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.report.Listener;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Installs the features that a run needs. Each feature gets a child injector of its own, so a broken feature stops no
 * other.
 */
final class Features {
    private static final Key<Map<String, Provider<Action>>> ACTIONS = new Key<>() {};
    private static final Key<Collection<Provider<Listener>>> LISTENERS = new Key<>() {};
    private static final Key<Set<AddOn>> ADD_ONS = new Key<>() {};

    interface Code {
        void run() throws Exception;
    }

    /** A command that is ready to be given its arguments. */
    record Offered(String name, String group, Action action) {}

    private final Extensions extensions;
    private final Map<String, Commands> declared = new LinkedHashMap<>();
    private final Map<Class<?>, Injector> installed = new LinkedHashMap<>();
    private final List<Offered> commands = new ArrayList<>();
    private final List<AddOn> addOns = new ArrayList<>();

    /** Takes the word that names the command. With no known command, all features are installed, for the help. */
    Features(Extensions extensions, Injector core, Optional<String> named) {
        this.extensions = extensions;
        List<ServiceLoader.Provider<Feature>> found = new ArrayList<>();
        extensions.offer(Feature.class, feature -> {
            claimNames(feature.type());
            found.add(feature);
        });
        boolean needsAll = named.map(declared::get).map(Commands::needsAll).orElse(true);
        Predicate<String> isNeeded = name -> needsAll || name.equals(named.orElseThrow());
        for (ServiceLoader.Provider<Feature> feature : found) {
            List<String> names = namesOf(feature.type());
            if (names.isEmpty() || names.stream().anyMatch(isNeeded)) {
                guard(
                        feature.type(),
                        () -> install(
                                feature.get(),
                                core,
                                names.stream().filter(isNeeded).toList()));
            }
        }
    }

    List<Offered> commands() {
        return commands;
    }

    /** Returns the names of all commands, installed or not. */
    Set<String> names() {
        return declared.keySet();
    }

    /** Does some work with each add-on. An add-on that fails is left out from then on. */
    void withAddOns(Consumer<AddOn> work) {
        addOns.removeIf(addOn -> !guard(addOn.getClass(), () -> work.accept(addOn)));
    }

    List<AddOn> addOns() {
        return addOns;
    }

    /** Makes the listeners, which may open files. */
    List<Listener> newListeners() {
        List<Listener> listeners = new ArrayList<>();
        installed.forEach((type, injector) -> get(injector, LISTENERS, List.of())
                .forEach(listener -> guard(type, () -> listeners.add(listener.get()))));
        listeners.forEach(
                listener -> extensions.use("listener", listener.getClass().getSimpleName(), listener.getClass()));
        return listeners;
    }

    /** Runs an extension's code. If the code throws, warns and returns false. */
    boolean guard(Class<?> extension, Code code) {
        try {
            code.run();
            return true;
        } catch (Exception | Error e) {
            extensions.skip(extension, plain(e));
            return false;
        }
    }

    /** Returns the first cause in a Guice exception, whose own message has many lines. */
    private static Throwable plain(Throwable fault) {
        Collection<Message> messages = fault instanceof CreationException e
                ? e.getErrorMessages()
                : fault instanceof ProvisionException e
                        ? e.getErrorMessages()
                        : fault instanceof ConfigurationException e ? e.getErrorMessages() : List.of();
        return messages.stream()
                .findFirst()
                .map(first ->
                        first.getCause() != null ? plain(first.getCause()) : new UsageException(first.getMessage()))
                .orElse(fault);
    }

    private void claimNames(Class<?> feature) {
        for (String name : namesOf(feature)) {
            if (declared.containsKey(name) || !name.matches("[a-z][a-z0-9-]*")) {
                throw new UsageException(
                        declared.containsKey(name)
                                ? "there already is a command " + name + ". Give it another name"
                                : "a command's name must be like my-command, but is \"" + name + "\"");
            }
        }
        namesOf(feature).forEach(name -> declared.put(name, feature.getAnnotation(Commands.class)));
    }

    private void install(Feature feature, Injector core, List<String> needed) {
        Injector injector = core.createChildInjector(feature);
        Map<String, Provider<Action>> actions = get(injector, ACTIONS, Map.of());
        if (!actions.keySet().equals(Set.copyOf(namesOf(feature.getClass())))) {
            throw new UsageException("it adds the commands " + actions.keySet() + ", but its @Commands names "
                    + namesOf(feature.getClass()));
        }
        addOns.addAll(get(injector, ADD_ONS, Set.of()));
        for (String name : needed) {
            guard(
                    feature.getClass(),
                    () -> commands.add(new Offered(
                            name,
                            requireNonNull(declared.get(name)).group(),
                            requireNonNull(actions.get(name)).get())));
        }
        installed.put(feature.getClass(), injector);
    }

    private static List<String> namesOf(Class<?> feature) {
        Commands commands = feature.getAnnotation(Commands.class);
        return commands == null ? List.of() : List.of(commands.value());
    }

    private static <T> T get(Injector injector, Key<T> key, T none) {
        return injector.getExistingBinding(key) == null ? none : injector.getInstance(key);
    }
}
