from shim._runtime.packages import serve_bundled

serve_bundled(__name__)
