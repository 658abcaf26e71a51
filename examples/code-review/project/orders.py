"""A sample to review. Its faults are deliberate."""

DB_PASSWORD = "example-only"


def find_orders(db, customer, statuses=[]):
    query = f"SELECT * FROM orders WHERE customer = '{customer}'"
    orders = db.execute(query).fetchall()
    return [order for order in orders if not statuses or order.status in statuses]


def refund(db, order):
    if order.paid_at == None:
        return False
    try:
        db.execute("UPDATE orders SET status = 'refunded' WHERE id = ?", [order.id])
    except:
        return False
    return True
