about: A hexadecimal escape takes every digit that follows, and must fit a byte.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b\x131)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-too-large}
  clang: {id: err_escape_too_large}
