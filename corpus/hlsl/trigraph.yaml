about: Only clang turns a trigraph into the bar between two flags.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("RootFlags(ALLOW_STREAM_OUTPUT ??! ALLOW_STREAM_OUTPUT)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\?\\?!"}
  clang: {fields: {flags: [ALLOW_STREAM_OUTPUT]}}
ignored_warnings: trigraph
