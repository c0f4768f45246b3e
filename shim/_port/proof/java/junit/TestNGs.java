package protoshim;

import org.testng.*;

public final class TestNGs extends TestListenerAdapter {
  public static void run(Class<?> tests) {
    TestNG runner = new TestNG(false);
    runner.setVerbose(0);
    runner.setTestClasses(new Class<?>[] {tests});
    runner.addListener((ITestNGListener) new TestNGs());
    runner.run();
  }

  private static void ended(ITestResult test, String outcome) {
    Results.ended(test.getTestClass().getName(), test.getMethod().getMethodName(), outcome, test.getThrowable());
  }

  @Override
  public void onTestSuccess(ITestResult test) {
    ended(test, "passed");
  }

  @Override
  public void onTestFailure(ITestResult test) {
    ended(test, "failed");
  }

  @Override
  public void onTestSkipped(ITestResult test) {
    ended(test, "skipped");
  }
}
