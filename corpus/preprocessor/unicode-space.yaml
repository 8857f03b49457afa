about: Outside a literal, both compilers take a no-break space for a space.
args: -T cs_6_0 -E main
hlsl: "[RootSignature(\u00a0\"CBV(b1)\")]\n[numthreads(1, 1, 1)] void main() {}\n"
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: Unicode character as whitespace
