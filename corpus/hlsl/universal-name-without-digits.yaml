about: A universal character name with no digits is reported as a hexadecimal escape is.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("UAV(\u)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-without-digits}
  clang: {id: err_hex_escape_no_digits}
