"""Model endpoints: the OpenAI API in front of replicas."""
