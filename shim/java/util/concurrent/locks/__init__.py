from shim._runtime.classes.packages import serve_jdk

serve_jdk(__name__)
