from aliquot.operator.main import main

main()
