format: 1
strict: true
allow: [octal-number]
exclude: [vendor]
signatures:
- shaders: [mesh.hlsl]
  entries: [VS*]
  signature: mesh.rootsig
