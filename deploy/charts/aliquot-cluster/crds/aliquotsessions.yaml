apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: aliquotsessions.aliquot.dev
spec:
  group: aliquot.dev
  scope: Namespaced
  names:
    kind: AliquotSession
    plural: aliquotsessions
    singular: aliquotsession
    shortNames: [aqs]
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Session, type: string, jsonPath: .spec.sessionName}
        - {name: User, type: string, jsonPath: .spec.user}
        - {name: Phase, type: string, jsonPath: .status.phase}
        - {name: Node, type: string, jsonPath: ".spec.members[0].node"}
        - {name: Cards, type: integer, jsonPath: .spec.cards}
        - {name: Cause, type: string, jsonPath: .status.cause}
        - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
        - {name: Image, type: string, jsonPath: .spec.image, priority: 1}
        - {name: Message, type: string, jsonPath: .status.message, priority: 1}
      schema:
        openAPIV3Schema:
          description: One run of a session. The operator writes it, and it owns the run's pods.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [session, image, startDeadlineMs, members]
              x-kubernetes-validations:
                - {rule: self == oldSelf, message: A run is fixed when it is admitted.}
              properties:
                session: {type: string, description: The session's id.}
                sessionName: {type: string}
                user: {type: string}
                image: {type: string}
                notebook: {type: boolean, description: It runs from when JupyterLab answers.}
                cards: {type: integer, description: Of all members together.}
                claims: {type: array, items: {type: string}}
                startDeadlineMs: {type: integer, format: int64}
                members:
                  type: array
                  minItems: 1
                  items:
                    type: object
                    required: [rank, node, cpuMilli, memoryMib]
                    properties:
                      rank: {type: integer}
                      node: {type: string}
                      cpuMilli: {type: integer}
                      memoryMib: {type: integer}
                      cards: {type: array, items: {type: string}}
                      vramMib: {type: integer, description: Of each card.}
                      cores: {type: integer, description: Ten-thousandths of each card.}
                      exclusive: {type: boolean}
                      borrows: {type: boolean}
            status:
              type: object
              properties:
                phase: {type: string, enum: [Starting, Running, Stopping, Ended]}
                cause:
                  type: string
                  enum: [exited, stopped, runtime_cap, start_failed, refused, out_of_memory, lost]
                message: {type: string}
                failedMember: {type: integer, description: The rank that ended the others.}
                runningSince: {type: integer, format: int64, description: Milliseconds since 1970.}
                runningMs: {type: integer, format: int64, description: Set when it has ended.}
                members:
                  type: array
                  items:
                    type: object
                    required: [rank]
                    properties:
                      rank: {type: integer}
                      exitCode: {type: integer, nullable: true}
