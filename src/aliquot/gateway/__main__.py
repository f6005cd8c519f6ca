from aliquot.gateway.main import main

main()
