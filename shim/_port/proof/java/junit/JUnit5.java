package protoshim;

import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

public final class JUnit5 implements TestExecutionListener {
  public static void run(Class<?> tests) {
    LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
        .selectors(DiscoverySelectors.selectClass(tests))
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .build();
    LauncherFactory.create().execute(request, new JUnit5());
  }

  private static void ended(TestIdentifier test, String outcome, Throwable error) {
    if (test.isTest() && test.getSource().orElse(null) instanceof MethodSource source) {
      Results.ended(source.getClassName(), source.getMethodName(), outcome, error);
    }
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    ended(test, "skipped", null);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    String outcome = switch (result.getStatus()) {
      case SUCCESSFUL -> "passed";
      case ABORTED -> "skipped";
      case FAILED -> "failed";
    };
    ended(test, outcome, result.getThrowable().orElse(null));
  }
}
