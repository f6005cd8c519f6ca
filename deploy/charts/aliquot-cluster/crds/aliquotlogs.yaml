apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: aliquotlogs.aliquot.dev
spec:
  group: aliquot.dev
  scope: Namespaced
  names:
    kind: AliquotLog
    plural: aliquotlogs
    singular: aliquotlog
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: The beginning and the end of what a session's pod printed, kept after it.
          type: object
          properties:
            parts:
              type: array
              items:
                type: object
                required: [offset, data]
                properties:
                  offset: {type: integer, format: int64}
                  data: {type: string, format: byte, description: Compressed with zlib.}
