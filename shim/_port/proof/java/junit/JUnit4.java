package protoshim;

import org.junit.runner.*;
import org.junit.runner.notification.*;

/** It runs the tests of JUnit 3 too. */
public final class JUnit4 extends RunListener {
  private String outcome;
  private Throwable error;

  public static void run(Class<?> tests) {
    JUnitCore core = new JUnitCore();
    core.addListener(new JUnit4());
    core.run(tests);
  }

  @Override
  public void testStarted(Description test) {
    outcome = "passed";
    error = null;
  }

  @Override
  public void testFailure(Failure failure) {
    outcome = "failed";
    error = failure.getException();
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    outcome = "skipped";
  }

  @Override
  public void testIgnored(Description test) {
    outcome = "skipped";
    if (test.getMethodName() != null) testFinished(test);
  }

  @Override
  public void testFinished(Description test) {
    Results.ended(test.getClassName(), test.getMethodName().replaceFirst("(?s)\\[.*", ""), outcome, error);
  }
}
