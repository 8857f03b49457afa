about: Only clang reads the digits of a hexadecimal escape in braces, and it refuses the escape.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b\x{31})")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-without-digits}
  clang: {id: err_unevaluated_string_invalid_escape_sequence}
